package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// hiddenScreen stands in for a TV whose keyboard is hidden.toml. With a button it
// moves the cursor, which it keeps in the file cursor; with none it is an observer.
func hiddenScreen() {
	d, err := devicefile.Load("hidden.toml")
	if err != nil {
		panic(err)
	}
	k, cursor := d.Keyboard, d.Keyboard.Start
	if saved, err := os.ReadFile("cursor"); err == nil {
		n, _ := strconv.Atoi(string(saved))
		cursor = device.State(n)
	}
	if len(os.Args) == 1 {
		_ = json.NewEncoder(os.Stdout).Encode(map[string]string{"key": k.Cells[cursor].Label})
		return
	}
	cursor = k.Transitions(cursor)[d.Button(os.Args[1])].To
	if err := os.WriteFile("cursor", fmt.Append(nil, cursor), 0o644); err != nil {
		panic(err)
	}
}

// TestLearnByHand does as the terminal says, and gets one answer wrong on the way.
func TestLearnByHand(t *testing.T) {
	const keys = "[[layer]]\nrows = ['a b c d', 'e f g h', '{space} i j {submit}']\n"
	const head = "format = 1\nkind = 'keyboard'\n"
	hidden, err := devicefile.Parse("hidden", []byte(head+"start = 'f'\nedges.horizontal = 'wrap'\n"+keys))
	if err != nil {
		t.Fatal(err)
	}
	draft, learnt := filepath.Join(t.TempDir(), "keys.toml"), filepath.Join(t.TempDir(), "tv.toml")
	if err := os.WriteFile(draft, []byte(head+keys), 0o644); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "joyspell", "learn", "--lang", "en", draft, "-o", learnt)
	answers, _ := cmd.StdinPipe()
	prompts, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}

	k, cursor := hidden.Keyboard, hidden.Keyboard.Start
	wrongAnswers := map[int]string{2: "nonsense", 4: "row 1 column 1", 5: "undo"} // by prompt
	asked, said := 0, ""
	for words := bufio.NewReader(prompts); ; {
		char, _, err := words.ReadRune()
		if err != nil {
			break
		}
		said += string(char)
		if !strings.HasSuffix(said, "highlighted now? ") {
			continue
		}
		if _, presses, found := strings.Cut(said, "Press: "); found {
			presses, _, _ = strings.Cut(presses, "\n")
			for run := range strings.SplitSeq(presses, ", ") {
				button, times, _ := strings.Cut(run, " ×")
				count, _ := strconv.Atoi(times)
				for range max(count, 1) {
					cursor = k.Transitions(cursor)[hidden.Button(button)].To
				}
			}
		}
		asked, said = asked+1, ""
		answer, isWrong := wrongAnswers[asked]
		if !isWrong {
			answer = strings.Trim(k.Cells[cursor].Label, "{}")
		}
		fmt.Fprintln(answers, answer)
	}
	if err := cmd.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	file, err := devicefile.Load(learnt)
	if err != nil {
		t.Fatal(err)
	}
	known := 0
	for i, move := range file.Keyboard.Table {
		if move.Effect != device.Unknown {
			known++
		}
		if move.Effect != device.Unknown && move != k.Table[i] {
			t.Errorf("move %d is %v, want %v", i, move, k.Table[i])
		}
	}
	if file.Keyboard.Start != k.Start || known < len(k.Table)*3/4 || len(file.Warnings) > 0 {
		t.Errorf("the file is\n%s", file.File)
	}
}
