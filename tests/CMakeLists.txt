include(GoogleTest)
roomfall_add_folders()
