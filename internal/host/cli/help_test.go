package cli

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

func TestHelpFitsEightyColumns(t *testing.T) {
	defer func(before words.Voice) { voice = before }(voice)
	pages := []string{"help", "completion", "completion powershell", ""}
	for _, c := range commands {
		pages = append(pages, c.name)
	}
	for _, language := range []string{"en", "ko"} {
		voice.Language = words.LanguageOf(language)
		for _, page := range pages {
			var help strings.Builder
			root := Root()
			root.SetOut(&help)
			root.SetArgs(strings.Fields(page + " --help"))
			if err := root.Execute(); err != nil || help.Len() == 0 {
				t.Fatalf("%s has no help: %v", page, err)
			}
			for line := range strings.SplitSeq(help.String(), "\n") {
				if width := display.Width(line); width > 80 {
					t.Errorf("%s: %d columns: %s", page, width, line)
				}
			}
		}
	}
}
