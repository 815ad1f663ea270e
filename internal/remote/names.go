package remote

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// maxName is the most bytes in the name of a key or an entity. A script
// repeats such names for every press. It is Home Assistant's own limit for an entity.
const maxName = 255

// checkPlain admits a name that no template, option parser or further shell,
// such as the one that adb starts, would take for anything else.
func checkPlain(name string) error {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-+.:/=", r)
	}
	switch {
	case len(name) > maxName:
		return words.RemoteNameTooLong.With(maxName)
	case strings.Trim(name, ". ") == "", name[0] == '-', !utf8.ValidString(name), strings.ContainsFunc(name, special):
		return words.RemoteNameNotPlain
	}
	return nil
}

// Warnings returns the remote's caution, and a warning for each key that the user
// chose and that we do not know it to have. [Bind] accepts such a key.
func (r Remote) Warnings(o Options) (warnings []words.Message) {
	if !r.Caution.IsZero() {
		warnings = append(warnings, r.Caution)
	}
	if r.CheckKey == nil || r.OnlyKnownKeys {
		return warnings
	}
	for _, button := range slices.Sorted(maps.Keys(o.Map)) {
		name := o.Map[button]
		if err := r.CheckKey(name); err != nil && checkPlain(name) == nil {
			warnings = append(warnings, words.KeyIsUsedAsGiven.With(button, err))
		}
	}
	return warnings
}

func checkPadKey(name string) error {
	if !slices.Contains(device.PadKeys, name) {
		return words.NoSuchPadKey.With(name, words.Instead(name, device.PadKeys))
	}
	return nil
}

func checkLinuxCode(name string) error {
	if _, err := strconv.ParseUint(name, 10, 16); err != nil {
		return words.GiveALinuxCode
	}
	return nil
}

// checkFireTVKey is for Home Assistant's androidtv integration.
func checkFireTVKey(name string) error {
	if !regexp.MustCompile(fireTVNames).MatchString(name) {
		return words.RunsAsShellCommand.With(name)
	}
	return nil
}

// The three programs below exit 0 on a name that they do not know, so a typo
// would go unnoticed. Each also takes a key's number.

func checkCECKey(name string) error { return checkListed("cec-ctl", name, cecNames, cecFamilies) }

func checkAndroidKey(name string) error {
	return checkListed("adb", strings.TrimPrefix(name, "KEYCODE_"), androidNames, androidFamilies)
}

func checkXKey(chord string) error {
	for name := range strings.SplitSeq(chord, "+") {
		if err := checkListed("xdotool", name, xNames, xFamilies); err != nil {
			return err
		}
	}
	return nil
}

// checkListed admits a number, one of the names, or a match for the pattern of families.
func checkListed(program, name, names, families string) error {
	listed := strings.Fields(names)
	_, notNumber := strconv.ParseUint(name, 0, 32)
	if notNumber == nil || slices.Contains(listed, name) || regexp.MustCompile(families).MatchString(name) {
		return nil
	}
	if closest := words.Closest(name, listed); closest != "" {
		return words.UnknownKeyName.With(program, name, words.DidYouMean.With(closest))
	}
	return words.UnknownKeyName.With(program, name, words.GiveKeyNumber)
}

const (
	fireTVNames = `^((SYS)?(UP|DOWN|LEFT|RIGHT)|CENTER|ENTER|BACK|HOME|MENU|SEARCH|SETTINGS|TOP|END|MOVE_HOME|` +
		`RED|GREEN|YELLOW|BLUE|TEXT|REWIND|FAST_FORWARD|RESUME|MUTE|VOLUME_(UP|DOWN)|POWER|SLEEP|SUSPEND|INPUT)$`

	cecFamilies = `^(number-([1-9]|11|12)|(volume|channel|page|left|right)-(up|down)|` +
		`(play|pause-play|record|pause-record|stop|mute|restore-volume|tune|power-(toggle|off|on))-function|` +
		`select-(media|av-input|audio-input)-function)$`
	cecNames = `select up down left right back enter clear dot help data power mute play stop pause record
		rewind fast-forward eject skip-forward skip-backward stop-record pause-record angle sub-picture
		device-root-menu device-setup-menu contents-menu favorite-menu media-top-menu
		media-context-sensitive-menu number-entry-mode number-0-or-number-10 next-favorite previous-channel
		sound-select input-select display-information video-on-demand electronic-program-guide
		timer-programming initial-configuration select-broadcast-type select-sound-presentation
		audio-description internet 3d-mode f1-blue f2-red f3-green f4-yellow f5`

	androidFamilies = `^([A-Z]|F([1-9]|1[0-2])|BUTTON_([ABCXYZ]|[LR][12]|[1-9]|1[0-6])|(NUMPAD|TV)_[A-Z0-9_]+|` +
		`DPAD_(UP|DOWN)_(LEFT|RIGHT)|(SHIFT|ALT|CTRL|META|SOFT)_(LEFT|RIGHT)|(VOLUME|CHANNEL|PAGE)_(UP|DOWN))$`
	androidNames = `DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER BACK ENTER DEL FORWARD_DEL CLEAR SPACE TAB
		ESCAPE HOME MENU SEARCH SETTINGS INFO GUIDE CAPTIONS BOOKMARK HELP POWER SLEEP WAKEUP TV MUTE VOLUME_MUTE
		MOVE_HOME MOVE_END INSERT FORWARD CAPS_LOCK NUM SYM FUNCTION LANGUAGE_SWITCH SWITCH_CHARSET APP_SWITCH
		STAR POUND COMMA PERIOD GRAVE MINUS EQUALS LEFT_BRACKET RIGHT_BRACKET BACKSLASH SEMICOLON APOSTROPHE
		SLASH AT PLUS PROG_RED PROG_GREEN PROG_YELLOW PROG_BLUE LAST_CHANNEL
		BUTTON_START BUTTON_SELECT BUTTON_MODE BUTTON_THUMBL BUTTON_THUMBR
		MEDIA_PLAY MEDIA_PAUSE MEDIA_PLAY_PAUSE MEDIA_STOP MEDIA_NEXT MEDIA_PREVIOUS MEDIA_REWIND
		MEDIA_FAST_FORWARD MEDIA_RECORD MEDIA_SKIP_FORWARD MEDIA_SKIP_BACKWARD`

	xFamilies = `^([A-Za-z]|F[1-9][0-9]?|U[0-9A-Fa-f]{4,6}|(KP_|XF86|ISO_|Hangul)\w*|` +
		`(Shift|Control|Alt|Meta|Super|Hyper)_[LR]|(?i:alt|ctrl|control|meta|super|shift))$`
	xNames = `Up Down Left Right Return BackSpace Delete Escape Tab Insert Home End Page_Up Page_Down Prior Next
		Menu Select Clear Cancel Help Find Execute Undo Redo Linefeed Pause Break Print
		Caps_Lock Shift_Lock Num_Lock Scroll_Lock Mode_switch Multi_key
		space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk plus
		comma minus period slash colon semicolon less equal greater question at bracketleft backslash
		bracketright asciicircum underscore grave braceleft bar braceright asciitilde`
)
