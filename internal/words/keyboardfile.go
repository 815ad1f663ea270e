package words

// Mistakes in a keyboard's file.
var (
	KeyboardNeedsLayer = problem("missing_field", `a keyboard needs a [[layer]] with rows = ["a b c", …]`,
		`키보드에는 rows = ["a b c", …] 필드가 있는 [[layer]] 섹션이 필요합니다`)
	LayerNamedTwice = problem1[string]("bad_value", "two layers are named %q; rename one",
		"이름이 %q인 레이어가 둘입니다. 하나의 이름을 바꾸세요")
	LayerHasNoKeys = problem1[string]("missing_field", `layer %q has no keys; give it rows = ["a b c", …]`,
		`%q 레이어에 키가 없습니다. rows = ["a b c", …] 필드를 넣으세요`)
	NoSuchLayer = problem2[string, Message]("no_such_layer", "there is no layer %q; %v",
		"%q 레이어가 없습니다. %v")
	AddLayerNamed = phrase1[string]("add a [[layer]] with name = %q and the keys that it shows",
		"[[layer]] 섹션을 추가해 name = %q 필드와 그때 보이는 키를 적으세요")
	RowsFromLaterLayer = problem1[string]("bad_value", "rows-from takes a layer above this one; move layer %q up",
		"rows-from에는 이 레이어보다 위에 있는 레이어만 쓸 수 있습니다. %q 레이어를 위로 옮기세요")
	LongRowsDiffer = problem3[string, int, int]("bad_value", "layer %q has %d rows and %d long ones; give one for each",
		"%q 레이어의 rows는 %d행인데 long은 %d행입니다. 행 수를 맞추세요")
	LongCellsDiffer = problem4[string, int, int, int]("bad_value",
		"layer %q, row %d has %d cells and %d long ones; give one for each",
		"%q 레이어 %d행은 %d칸인데 long은 %d칸입니다. 칸 수를 맞추세요")
	TooManyCells = problem("past_limit", "the keyboard has more cells than the limit of 65,536 cursor states",
		"키보드의 칸 수가 한도인 65,536개를 넘습니다")
	InRow = phrase3[string, int, error]("layer %q, row %d: %v",
		"%q 레이어 %d행: %v")
	InButton   = phrase2[string, error]("button %s: %v", "%s 버튼: %v")
	NoSuchCell = problem2[string, Message]("no_such_place", "there is no cell %q; %v",
		"%q 칸이 없습니다. %v")
	WriteLabelAsInRows = phrase("write a label as it stands in the rows",
		"키 이름을 rows에 적은 그대로 쓰세요")
	NoSuchDestination = problem4[Message, string, string, Message]("no_such_place",
		"from %v there is no %q in layer %q; %v",
		"%[1]v에서 갈 %[2]q 위치가 %[3]q 레이어에 없습니다. %[4]v")
	NameACell = phrase(`name a cell that the layer has, by label or as "row 2 column 3"`,
		`그 레이어에 있는 칸을 키 이름이나 "row 2 column 3" 꼴로 쓰세요`)

	LandsOnNoCell = problem2[Message, string]("no_such_place",
		`from %v the cursor would land on no cell of layer %q; add a cell there, or give that layer `+
			`land = { "no cell" = "KEY" }, with "{unknown}" for KEY if you do not know`,
		`%v에서 %q 레이어로 바꾸면 커서가 놓일 칸이 없습니다. 그 자리에 칸을 추가하거나 그 레이어에 `+
			`land = { "no cell" = "키" } 필드를 넣으세요. 어느 키인지 모르면 "{unknown}"을 쓰세요`)

	MoveIncomplete = problem("missing_field", `a move needs from and an arrow, such as { from = "a", up = "z" }`,
		`move에는 { from = "a", up = "z" }처럼 from과 방향이 필요합니다`)
	ButtonHasJob = problem1[string]("bad_value", "%s already has its job; [buttons] is for extra buttons",
		"%s 버튼은 하는 일이 정해져 있습니다. [buttons]에는 그 밖의 버튼만 적으세요")
	JobIsEmpty = problem("bad_value", `it needs a job, such as "{delete}"`,
		`"{delete}"처럼 할 일을 적어야 합니다`)
	GapCannotBePressed = problem("bad_value", "{gap} cannot be pressed; use {none}",
		"{gap}은 누를 수 없습니다. {none}을 쓰세요")
	UnknownToken = problem2[string, Message]("unknown_token", "unknown token %q; %v",
		"%q 토큰은 없습니다. %v")
	LacksBrace = problem2[string, string]("unknown_token", "%q lacks a brace; write %q",
		"%q에 중괄호가 빠졌습니다. %q처럼 쓰세요")
	WouldTypeWord = problem2[string, string]("unknown_token", "this would type the word %q; write %q",
		"이대로면 %q 글자가 그대로 입력됩니다. %q처럼 쓰세요")
	BadJobName = problem1[string]("bad_value",
		"%q cannot name a job; use a word of a-z, 0-9, - and _ that is not a token already",
		"%q 이름은 jobs에 쓸 수 없습니다. a-z, 0-9, -, _로 된, 기존 토큰과 다른 이름을 쓰세요")
	LayerLacksJob = problem2[string, string]("missing_field",
		`layer %q does not say what {%s} does; give it jobs = { %[2]s = "{none}" } or the like`,
		`%q 레이어에 {%s} 키가 하는 일이 없습니다. 그 레이어에 jobs = { %[2]s = "{none}" }처럼 적으세요`)
	JobNamesJob = problem1[string]("bad_value",
		`%s is one of the jobs itself; write what it does, such as "{layer:NAME}"`,
		`%s 토큰도 jobs에서 정한 이름입니다. "{layer:이름}"처럼 실제로 하는 일을 적으세요`)
	StayAfterNeedsAfterTyping = problem("missing_field",
		"stay-after names exceptions to after-typing, which this layer lacks; add it",
		"stay-after는 after-typing의 예외를 정하는데, 이 레이어에는 after-typing이 없습니다. 추가하세요")
	SwapTakesTwo = problem("bad_value", `swap takes two buttons, such as ["ok", "long-ok"]`,
		`swap에는 ["ok", "long-ok"]처럼 버튼 두 개를 적습니다`)
	AfterNeedsGoTo = problem("missing_field", `after needs somewhere to go; add go-to = "{submit}" or the like`,
		`after에는 커서가 갈 곳이 필요합니다. go-to = "{submit}"처럼 추가하세요`)
)
