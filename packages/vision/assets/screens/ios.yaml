# The first record that fits names the screen, so prompts come before what they cover.
version: 1
name: paste-prompt
labels: [Allow Paste]
any: [would like to paste, Don't Allow Paste]
---
name: permission-prompt
labels: [Don't Allow, Ask App Not to Track]
at_least: 1
---
name: passcode
any: [Enter Passcode, Enter iPhone Passcode]
labels: [Emergency, Passcode field, ABC, DEF, "1", "5", "9"]
at_least: 2
---
name: lock
labels: [Swipe up to open, Swipe up to unlock, Press home to open, Press home to unlock]
at_least: 1
---
name: home
layout: icon_grid
---
name: settings-about
labels: [About, iOS Version, Software Version, Model Name, Model Number, Serial Number]
at_least: 3
---
name: settings-general
all: [General]
labels: [About, Software Update, iPhone Storage, AirDrop, Date & Time, Keyboard, Language & Region, Fonts, Dictionary]
at_least: 3
---
name: settings
all: [Settings]
labels:
  [
    Airplane Mode,
    Wi-Fi,
    Bluetooth,
    Battery,
    General,
    Accessibility,
    Notifications,
    Screen Time,
    Privacy,
    Privacy & Security,
    Passwords,
    Display & Brightness,
    StandBy,
  ]
at_least: 3
