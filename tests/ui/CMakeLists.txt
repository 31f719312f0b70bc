roomfall_tests(ui roomfall::ui imgui::imgui)
