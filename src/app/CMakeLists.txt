roomfall_module(app FOLDERS services room navigation dialogs input screens
    PUBLIC roomfall::ui roomfall::online
    PRIVATE roomfall::assets fmt::fmt)
