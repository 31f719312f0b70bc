; Installs for one user, so it asks for no administrator. VERSION, FILES and INSTALLER come from the command line.

Target amd64-unicode
!include MUI2.nsh

Name Roomfall
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Roomfall ${VERSION}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Roomfall"
InstallDir "$LOCALAPPDATA\Programs\Roomfall"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON roomfall.ico
!define MUI_UNICON roomfall.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\roomfall.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_TEXT "Roomfall is in the Start menu."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Roomfall will be removed. Your scores, saved games and settings stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/roomfall.exe"
    File "${FILES}/roomfall.com"
    SetOutPath "$INSTDIR\roomfall-manual"
    File /r "${FILES}/roomfall-manual/*"
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall-roomfall.exe"
    CreateShortcut "$SMPROGRAMS\Roomfall.lnk" "$INSTDIR\roomfall.exe"

    WriteRegStr HKCU "${LISTING}" DisplayName Roomfall
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\roomfall.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-roomfall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; By name, since the folder may be one that holds the player's other things too.
Section Uninstall
    Delete "$INSTDIR\roomfall.exe"
    Delete "$INSTDIR\roomfall.com"
    Delete "$INSTDIR\uninstall-roomfall.exe"
    RMDir /r "$INSTDIR\roomfall-manual"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Roomfall.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
