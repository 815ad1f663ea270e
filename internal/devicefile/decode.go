package devicefile

import (
	"errors"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// decode reads the TOML, and checks what does not depend on any field's meaning.
func decode(text string) (*file, error) {
	var f file
	err := f.read(text + "\n") // at the very end, the library would point at the character before

	// A later format may have any fields, so the format is checked first.
	switch {
	case f.Format > 1:
		return nil, at("format").wrong(words.DeviceFormatTooNew.With(f.Format))
	case f.Format < 0, f.Format == 0 && err == nil:
		return nil, at("format").wrong(words.DeviceFormatMissing)
	case err != nil:
		return nil, explainDecoding(err, text)
	case f.Kind == "":
		return nil, at("format").wrong(words.KindMissing)
	}
	if _, err := oneOf(at("kind"), f.Kind, "wheel", "keyboard"); err != nil {
		return nil, err
	}
	for field, value := range reflect.ValueOf(f).Fields() {
		kind, name := field.Tag.Get("kind"), field.Tag.Get("toml")
		if kind != "" && kind != f.Kind && !value.IsZero() {
			if kind == "wheel" {
				return nil, at(name).wrong(words.FieldIsForWheel.With(name))
			}
			return nil, at(name).wrong(words.FieldIsForKeyboard.With(name))
		}
	}
	return &f, nil
}

func (f *file) read(text string) error {
	return toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(f)
}

// explainDecoding rewrites an error of the TOML library, so that it names fields and not Go types.
func explainDecoding(err error, text string) *Error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		offset := offsetOf(&strict.Errors[0], text)
		return errorAt(text, offset, unknownField(nameAt(text, offset)))
	}
	message := strings.TrimPrefix(err.Error(), "toml: ")
	bad, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return &Error{Reason: words.NotTOML.With(message)}
	}
	offset := offsetOf(bad, text)
	// The library tells of an unknown field last, though it may be the cause of the other error.
	before := new(file).read(text[:strings.LastIndexByte(text[:offset], '\n')+1])
	if _, ok := errors.AsType[*toml.StrictMissingError](before); ok {
		return explainDecoding(before, text)
	}
	if header := wrongHeader(text, offset); header != nil {
		return header
	}
	if strings.Contains(message, " already ") {
		return errorAt(text, offset, words.GivenTwice.With(strings.Join(nameAt(text, offset), ".")))
	}
	if !strings.HasPrefix(message, "cannot ") {
		return explainSyntax(text, offset, message)
	}
	want := typeOf(bad.Key())
	if want == nil {
		return errorAt(text, offset, words.NotTOML.With(message))
	}
	return errorAt(text, offset, words.FieldTakes.With(strings.Join(bad.Key(), "."), describeType(want)))
}

// nameAt returns the full name of the first field or section from an offset on.
// The library's own leaves out the inline tables that the field is in.
func nameAt(text string, offset int) []string {
	for t := range tomltext.Scan(text) {
		if t.End() > offset && (t.Role == tomltext.Key || t.Role == tomltext.Header) {
			return withoutIndexes(t.Path)
		}
	}
	return []string{""}
}

// withoutIndexes turns a path such as layer, 0, rows into a name.
func withoutIndexes(path []string) (name []string) {
	for i, part := range path {
		if isIndex := i > 0 && isListOfTables(path[i-1]) && strings.Trim(part, "0123456789") == ""; !isIndex {
			name = append(name, part)
		}
	}
	return name
}

func isListOfTables(field string) bool { return field == "layer" || field == "move" }

// wrongHeader finds a [[cost]] that should be a [cost], or a [layer] that should be a [[layer]],
// if the library stopped at a header of that name. It objects to a [layer] only when it has seen two.
func wrongHeader(text string, offset int) *Error {
	var single tomltext.Token
	for t := range tomltext.Scan(text) {
		isStop := t.Outermost <= offset && offset < t.End()
		if t.Role == tomltext.Header && isStop && t.Depth == 2 && !isListOfTables(t.Text) {
			return errorAt(text, t.Outermost, words.NeedsSingleBrackets.With(text[t.Outermost+2:t.End()]))
		}
		if t.Role != tomltext.Header || !isListOfTables(t.Text) {
			continue
		}
		if t.Depth == 1 && t.Text != single.Text {
			single = t
		}
		if isStop && t.Text == single.Text {
			return errorAt(text, single.Outermost, words.NeedsDoubleBrackets.With(t.Text))
		}
	}
	return nil
}

// offsetOf returns where the parser stopped. Its columns count bytes.
func offsetOf(e *toml.DecodeError, text string) int {
	line, column := e.Position()
	if line == 1 && column == 1 && len(e.Key()) > 0 { // go-toml gives no position for a list within a list
		return offsetOfNestedList(text, e.Key()[len(e.Key())-1])
	}
	offset := 0
	for range line - 1 {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	return min(offset+column-1, len(text))
}

// offsetOfNestedList finds the field of that name whose list holds a list.
func offsetOfNestedList(text, field string) int {
	start, isField := 0, false // of the latest key outside all brackets
	for t := range tomltext.Scan(text) {
		switch {
		case t.Role == tomltext.Key && t.Depth == 0:
			start, isField = t.Start, t.Path[len(t.Path)-1] == field
		case isField && t.Role == tomltext.Value && t.Text == "[" && t.Depth == 2 && text[t.Outermost] == '[':
			return start
		}
	}
	return 0
}

func unknownField(key []string) words.Message {
	top := reflect.TypeFor[file]()
	table := top
	for len(key) > 1 && fieldType(table, key[0]) != nil {
		section := key[0]
		table, key = fieldType(table, section), key[1:]
		// Everything below a [header] belongs to it, which surprises people.
		if fieldType(table, key[0]) == nil && fieldType(top, key[0]) != nil {
			return words.FieldInWrongSection.With(key[0], section)
		}
	}
	if table == top && fieldType(reflect.TypeFor[layerTable](), key[0]) != nil {
		return words.FieldNeedsLayer.With(key[0])
	}
	var known []string
	for _, field := range fieldsOf(table) {
		known = append(known, field.Tag.Get("toml"))
	}
	return words.UnknownField.With(key[0], words.Instead(key[0], known))
}

func describeType(t reflect.Type) words.Message {
	switch t.Kind() {
	case reflect.Pointer:
		return describeType(t.Elem())
	case reflect.String:
		return words.TextInQuotes
	case reflect.Int64:
		return words.WholeNumber
	case reflect.Bool:
		return words.TrueOrFalse
	case reflect.Slice:
		return words.ListOf.With(describeType(t.Elem()))
	case reflect.Map:
		return words.TableOf.With(describeType(t.Elem()))
	}
	var fields words.Message
	for _, field := range fieldsOf(t) {
		described := words.FieldAndType.With(field.Tag.Get("toml"), describeType(field.Type))
		if !fields.IsZero() {
			described = words.Comma.With(fields, described)
		}
		fields = described
	}
	return words.TableWith.With(fields)
}

// typeOf returns the type of the field that has a full name, or nil if there is none.
func typeOf(name []string) reflect.Type {
	t := reflect.TypeFor[file]()
	for _, part := range name {
		if t = fieldType(t, part); t == nil {
			break
		}
	}
	return t
}

// fieldType returns the type of a table's field, or nil if it has none of that name.
func fieldType(table reflect.Type, name string) reflect.Type {
	if table.Kind() == reflect.Map {
		return table.Elem()
	}
	for _, field := range fieldsOf(table) {
		if field.Tag.Get("toml") == name {
			return field.Type
		}
	}
	return nil
}

// fieldsOf returns the fields that a file may give a table, or each of a list of tables.
func fieldsOf(table reflect.Type) (fields []reflect.StructField) {
	if table.Kind() == reflect.Slice {
		table = table.Elem()
	}
	if table.Kind() != reflect.Struct {
		return nil
	}
	for field := range table.Fields() {
		if field.IsExported() {
			fields = append(fields, field)
		}
	}
	return fields
}
