package source

import (
	"cmp"
	"encoding/json"
	"regexp"
	"sort"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

const notebookExtension = "ipynb"

// A notebook is what we need of a Jupyter notebook.
type notebook struct {
	Cells []struct {
		Type   string   `json:"cell_type"`
		Source cellText `json:"source"`
	} `json:"cells"`
	Metadata struct {
		Language struct {
			Name string `json:"name"`
		} `json:"language_info"`
	} `json:"metadata"`
}

// A cellText is saved either as a string or as a list of lines.
type cellText string

func (t *cellText) UnmarshalJSON(data []byte) error {
	var parts []string
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = cellText(strings.Join(parts, ""))
	return nil
}

// readNotebook numbers the lines of all cells as if they were one file.
func readNotebook(path, text string) ([]Source, error) {
	var n notebook
	if err := json.Unmarshal([]byte(text), &n); err != nil {
		return nil, words.About(path, words.NotANotebook.With(err))
	}
	label := strings.ToLower(cmp.Or(n.Metadata.Language.Name, "python"))
	magic := regexp.MustCompile(`(?m)^([ \t]*)(?:%%?|!)[a-z].*`) // as in %time and !pip

	file := Source{Path: path}
	var blocks []block
	line := 1
	for _, cell := range n.Cells {
		code := strings.ReplaceAll(string(cell.Source), "\r\n", "\n")
		if label == "python" {
			code = magic.ReplaceAllString(code, "${1}pass")
		}
		b := block{label: label, line: line, lines: strings.Split(code, "\n")}
		if cell.Type == "code" {
			blocks = append(blocks, b)
		}
		file.cellStarts = append(file.cellStarts, line)
		line += len(b.lines)
	}
	return solutionsAmong(file, blocks)
}

// Locate turns a line of a source's code into a cell and a line within it, as
// the user sees them. Outside a notebook the cell is 0.
func (s Source) Locate(line int) (cell, lineInCell int) {
	cell = sort.SearchInts(s.cellStarts, line+1)
	if cell == 0 {
		return 0, line
	}
	return cell, line - s.cellStarts[cell-1] + 1
}
