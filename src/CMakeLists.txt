roomfall_add_folders()
