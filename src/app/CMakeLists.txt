roomfall_module(app FOLDERS services room navigation dialogs input screens
    PUBLIC roomfall::ui
    PRIVATE roomfall::assets fmt::fmt)
