; Installs Ringstar for one user. building/windows.py runs it in a folder that holds app/,
; ringstar.ico, side.bmp and remove-files.nsh.

; NSIS's own releases make only 32-bit installers, which install the 64-bit app just as well.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\Ringstar.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ringstar"
!define CLASSES "Software\Classes"
!define OLDEST_BUILD 17763 ; Windows 10, version 1809, as Qt requires

Name "Ringstar"
OutFile "installer.exe"
BrandingText "Ringstar @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\Ringstar"
InstallDirRegKey HKCU "${IN_APPS}" InstallLocation

VIProductVersion "@VERSION@.0"
VIAddVersionKey /LANG=0 ProductName "Ringstar"
VIAddVersionKey /LANG=0 FileDescription "Ringstar Setup"
VIAddVersionKey /LANG=0 FileVersion "@VERSION@"
VIAddVersionKey /LANG=0 LegalCopyright "The Ringstar authors"

!define MUI_ICON "ringstar.ico"
!define MUI_UNICON "ringstar.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
; The last page's second check box, meant for a read-me, offers the desktop icon.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopIcon)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Speak LANGUAGE DESKTOP_ICON GAME_FILE RIG_FILE STILL_OPEN TOO_OLD
  !insertmacro MUI_LANGUAGE "${LANGUAGE}"
  LangString DesktopIcon ${LANG_${LANGUAGE}} "${DESKTOP_ICON}"
  LangString GameFile ${LANG_${LANGUAGE}} "${GAME_FILE}"
  LangString RigFile ${LANG_${LANGUAGE}} "${RIG_FILE}"
  LangString StillOpen ${LANG_${LANGUAGE}} "${STILL_OPEN}"
  LangString TooOld ${LANG_${LANGUAGE}} "${TOO_OLD}"
!macroend

!insertmacro Speak English "Put an icon on the desktop" "Ringstar game" "Ringstar rig" \
  "Ringstar is open. Close it and try again; your game is saved." \
  "Ringstar needs Windows 10, version 1809, or newer."
!insertmacro Speak Danish "Læg et ikon på skrivebordet" "Ringstar-spil" "Ringstar-model" \
  "Ringstar er åben. Luk programmet, og prøv igen; dit spil er gemt." \
  "Ringstar kræver Windows 10, version 1809, eller nyere."
!insertmacro Speak German "Symbol auf dem Desktop anlegen" "Ringstar-Partie" "Ringstar-Modell" \
  "Ringstar ist geöffnet. Bitte schließen und erneut versuchen; die Partie ist gespeichert." \
  "Ringstar benötigt Windows 10, Version 1809, oder neuer."
!insertmacro Speak Spanish "Poner un icono en el escritorio" "Partida de Ringstar" "Modelo de Ringstar" \
  "Ringstar está abierto. Ciérralo y vuelve a intentarlo; tu partida está guardada." \
  "Ringstar necesita Windows 10, versión 1809, o posterior."

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro Associate EXTENSION TYPE NAME
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${TYPE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${NAME}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Dissociate EXTENSION TYPE
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function AddDesktopIcon
  CreateShortcut "$DESKTOP\Ringstar.lnk" "${PROGRAM}"
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; Only the version that is there knows which files are its own.
  ${If} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "app\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\Ringstar.lnk" "${PROGRAM}"

  !insertmacro Associate ".ringstar" "Ringstar.Game" "$(GameFile)"
  !insertmacro Associate ".ringstar-rig" "Ringstar.Rig" "$(RigFile)"
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${IN_APPS}" DisplayName "Ringstar"
  WriteRegStr HKCU "${IN_APPS}" DisplayVersion "@VERSION@"
  WriteRegStr HKCU "${IN_APPS}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${IN_APPS}" Publisher "The Ringstar authors"
  WriteRegStr HKCU "${IN_APPS}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${IN_APPS}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${IN_APPS}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${IN_APPS}" EstimatedSize @KIBIBYTES@
  WriteRegDWORD HKCU "${IN_APPS}" NoModify 1
  WriteRegDWORD HKCU "${IN_APPS}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "remove-files.nsh"
  ; An upgrade keeps the shortcuts, and with them whatever the player has pinned.
  ClearErrors
  ${GetOptions} $CMDLINE "/UPGRADE" $0
  ${IfNot} ${Errors}
    Return
  ${EndIf}

  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ringstar.lnk"
  Delete "$DESKTOP\Ringstar.lnk"
  !insertmacro Dissociate ".ringstar" "Ringstar.Game"
  !insertmacro Dissociate ".ringstar-rig" "Ringstar.Rig"
  DeleteRegKey HKCU "${IN_APPS}"
  !insertmacro AnnounceFileTypes
SectionEnd
