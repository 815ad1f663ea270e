package words

// What is legal in a keyboard's file, but is probably a mistake.
var (
	RowsInOneString = phrase(
		"these lines are taken for one row, since the rest of the file counts on that; write them on one line",
		"파일의 나머지가 그렇게 전제하므로 이 여러 줄을 한 행으로 읽습니다. 한 줄로 적으세요")
	IdeographicSpaceIgnored = phrase(
		"an ideographic space (U+3000) here is not taken for a key, since the rest of the file counts on that; "+
			"remove it, or write {space}",
		"파일의 나머지가 그렇게 전제하므로 이 행의 전각 공백(U+3000)을 키로 보지 않습니다. 지우거나 {space}로 적으세요")
	CommasBetweenKeys = phrase(`the commas in this row would be typed; separate keys with spaces only, as in "a b c"`,
		`이 행의 쉼표는 입력되는 글자로 읽힙니다. "a b c"처럼 키를 공백으로만 구분하세요`)
	BarsBetweenKeys = phrase(`each | in this row would be a key; separate keys with spaces only, as in "a b c"`,
		`이 행의 | 기호는 각각 하나의 키로 읽힙니다. "a b c"처럼 키를 공백으로만 구분하세요`)
	KeysRunTogether = phrase1[string](
		`%.24q is one key that types all of that; if it is several, put spaces between them, as in "a b c"`,
		`%.24q 전체가 키 하나로 읽힙니다. 여러 키라면 "a b c"처럼 사이에 공백을 넣으세요`)
	KeyTypesItsName = phrase2[string, Message]("this key would type %q itself; %v",
		"이 키는 %q 글자를 그대로 입력합니다. %v")
	OnlyOneLayer = phrase1[string](
		"%s does nothing, since there is only one layer; add a [[layer]] with the keys that it shows",
		"레이어가 하나뿐이라 %s 키는 아무 일도 하지 않습니다. [[layer]] 섹션을 추가해 그때 보이는 키를 적으세요")
	WideKeyIsGuessed = phrase4[string, string, int, int](
		`%q is wide, and where %s leads from it depends on the cell, but this assumes its first; try it on the `+
			`screen, and name the cell, as in "row %d column %d". If the cell varies, make that move "{unknown}"`,
		`%q 키는 넓어서 %s 버튼을 누르면 가는 곳이 칸마다 다른데, 여기서는 첫 칸으로 가정합니다. 화면에서 확인한 뒤 `+
			`"row %d column %d"처럼 칸을 적으세요. 칸이 그때그때 다르면 그 이동을 "{unknown}"으로 적으세요`)
	WriteToken     = phrase1[string]("write %q", "%q처럼 쓰세요")
	AddLayerForKey = phrase1[string](
		`add a [[layer]] with name = %q and the keys that it shows, and write "{layer:%[1]s}"`,
		`[[layer]] 섹션을 추가해 name = %q 필드와 그때 보이는 키를 적고, 이 키는 "{layer:%[1]s}"처럼 쓰세요`)

	AddShiftLayer = phrase1[string](
		`add a [[layer]] with name = "shift" and the shifted keys, and write "{layer:shift}"; if shift lasts for `+
			"one key, give that layer after-typing = %q",
		`[[layer]] 섹션을 추가해 name = "shift" 필드와 그때 보이는 키를 적고, 이 키는 "{layer:shift}"처럼 쓰세요. `+
			"한 글자만 입력하고 풀린다면 그 레이어에 after-typing = %q 필드도 넣으세요")
)
