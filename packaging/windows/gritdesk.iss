; Inno Setup 6.3 or later. packaging/archives.py defines Version, Folder, Icons and MimeType.

[Setup]
AppId=GritDesk
AppName=GritDesk
AppVersion={#Version}
DefaultDirName={autopf}\GritDesk
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icons}\gritdesk.ico
UninstallDisplayIcon={app}\gritdesk.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An upgrade must not load an older version's libraries.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Folder}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\GritDesk"; Filename: "{app}\gritdesk.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.grit"; ValueType: string; ValueData: "GritDesk.grit"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\.grit"; ValueType: string; ValueName: "Content Type"; ValueData: "{#MimeType}"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\GritDesk.grit"; ValueType: string; ValueData: "GritDesk character or party"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\GritDesk.grit\DefaultIcon"; ValueType: string; ValueData: "{app}\gritdesk.exe,0"
Root: HKA; Subkey: "Software\Classes\GritDesk.grit\shell\open\command"; ValueType: string; ValueData: """{app}\gritdesk.exe"" ""%1"""

[Run]
Filename: "{app}\gritdesk.exe"; Description: "Open GritDesk"; Flags: nowait postinstall skipifsilent
