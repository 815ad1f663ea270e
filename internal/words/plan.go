package words

// Reading saved plans and lists of presses.
var (
	AtStep        = phrase2[int, error]("step %d: %v", "%d번째 단계: %v")
	AtPressNumber = phrase2[int64, error]("press %d: %v", "%d번째 조작: %v")
	BadCount      = problem2[string, int]("bad_count", "the count of %s must be from 1 to the limit of %d",
		"%s의 횟수는 1부터 한도인 %d까지여야 합니다")
	TooManySteps = problem1[int]("too_many_steps", "there are more steps than the limit of %d",
		"단계가 한도인 %d개보다 많습니다")
	PressTooLong = problem1[int64]("no_such_button",
		"press %d is far too long to be a button; give names such as up and down, parted by spaces",
		"%d번째 조작은 버튼 이름이라기에 너무 깁니다. up, down 같은 이름을 공백으로 구분해 주세요")
	NotAJSONPlan = problem1[error]("not_a_plan", "this is not a JSON plan: %v; give what plan --format json prints",
		"JSON 조작 순서가 아닙니다(%v). plan --format json의 출력을 주세요")
	AtByte        = phrase2[int64, error]("byte %d: %v", "%d번째 바이트: %v")
	PlanFieldType = phrase2[string, string]("%q cannot be a JSON %s",
		"%q 필드에는 JSON %s 값을 쓸 수 없습니다")
	PlanHasNoSteps = phrase(`it has no "steps"`,
		`"steps" 필드가 없습니다`)
	MoreThanOnePlan = problem("not_a_plan", "more follows the JSON plan; replay one plan at a time",
		"JSON 조작 순서 뒤에 다른 내용이 더 있습니다. 한 번에 하나씩 재생하세요")
	PlanTooNew = problem2[int, int]("format_too_new",
		"a plan of format %d needs a newer joyspell; this one reads format %d",
		"형식 %d의 조작 순서에는 더 새로운 joyspell이 필요합니다. 이 버전은 형식 %d까지 읽습니다")
	PlanLacksFormat = problem1[int]("not_a_plan", `a saved plan says "format":%d`,
		`저장된 조작 순서에는 "format":%d 필드가 있어야 합니다`)
	PlanIsNil = problem("not_a_plan", "the plan is nil; give one from Device.Plan, or your own",
		"조작 순서가 nil입니다. Device.Plan의 결과나 직접 만든 값을 주세요")
	// PlanDoesNotFit takes text, and not an error, since no flag is at fault.
	PlanDoesNotFit = problem1[string]("plan_does_not_fit", "the plan does not fit its device: %s",
		"조작 순서가 그 기기와 맞지 않습니다: %s")
	PlanBreaksPromise = problem1[string]("wrong_text",
		"the plan says that it enters %.40q, but its presses do not; plan that text again",
		"조작 순서에 적힌 텍스트는 %.40q인데 실제 결과는 다릅니다. 그 텍스트로 plan을 다시 실행하세요")
	PressesDoNotSubmit = phrase(
		"these presses leave the text on the screen without submitting it; if that is meant, give %{no_submit}",
		"이 조작들은 텍스트를 화면에 남겨 둘 뿐 제출하지 않습니다. 의도한 것이라면 %{no_submit} 옵션을 주세요")
)
