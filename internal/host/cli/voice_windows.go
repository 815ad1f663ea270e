package cli

import "golang.org/x/sys/windows"

// systemLanguage returns the display language from the user's settings, such as "ko-KR". Windows sets no LANG.
func systemLanguage() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
