; Installs for one user, so it needs no administrator. The record is kept elsewhere, and the uninstaller leaves it.
Target amd64-unicode
RequestExecutionLevel user
!include MUI2.nsh
!include FileFunc.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordveil"
!define OPEN_WITH_KEY "Software\Classes\Applications\wordveil.exe"
!define FILE_TYPE "Wordveil.File"
!define MUI_ICON "assets/desktop/icon.ico"
!define MUI_UNICON "assets/desktop/icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordveil.exe"

Name "Wordveil"
OutFile "target/windows/wordveil-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Wordveil"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian

Section
  SetOutPath "$INSTDIR"
  File /r "target/windows/Wordveil/"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wordveil.lnk" "$INSTDIR\wordveil.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Wordveil"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wordveil.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

  WriteRegStr HKCU "Software\Classes\.wordveil" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Wordveil"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\wordveil.exe,0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\wordveil.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\wordveil.exe" "%1"'
  !macro OPENS ending
    WriteRegStr HKCU "${OPEN_WITH_KEY}\SupportedTypes" ".${ending}" ""
  !macroend
  !insertmacro OPENS txt
  !insertmacro OPENS csv
  !insertmacro OPENS tsv
  !insertmacro OPENS json
  !insertmacro OPENS docx
  !insertmacro OPENS odt
  !insertmacro OPENS xlsx
  !insertmacro OPENS xls
  !insertmacro OPENS ods
  !insertmacro OPENS apkg
  !insertmacro OPENS kvtml
SectionEnd

Section Uninstall
  Delete "$SMPROGRAMS\Wordveil.lnk"
  Delete "$INSTDIR\wordveil.exe"
  Delete "$INSTDIR\wordveil.com"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\docs\*.md"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR\docs"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "${OPEN_WITH_KEY}"
  DeleteRegKey HKCU "Software\Classes\.wordveil"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
SectionEnd
