package words

// A mistake is a clause with no subject, which goes into one of the first four entries.
var (
	OnlyMistake   = phrase1[Message]("It %v", "%v")
	FirstMistake  = phrase1[Message]("It %v", "첫째, %v")
	SecondMistake = phrase1[Message]("It also %v", "둘째, %v")
	ThirdMistake  = phrase1[Message]("And it %v", "셋째, %v")

	UnlessStartingWithA = phrase("That is so on names that do not start with A.",
		"이 설명은 A로 시작하지 않는 이름에만 해당합니다.")
	UnlessEndingInA = phrase("That is so on names that do not end in A.",
		"이 설명은 A로 끝나지 않는 이름에만 해당합니다.")
	UnlessStartingOrEndingWithA = phrase("That is so on names that neither start nor end with A.",
		"이 설명은 첫 글자도 끝 글자도 A가 아닌 이름에만 해당합니다.")

	MistakeNearestFirst = phrase(
		"always goes to the nearest unfinished letter, but the shortest step now can cost more later.",
		"항상 남은 글자 중 가장 가까운 곳으로 갑니다. 지금 가장 짧은 이동이 나중에는 더 손해일 수 있습니다.")
	MistakeInIndexOrder = phrase(
		"visits the letters in order from left to right, but they may be done in any order.",
		"글자를 왼쪽부터 인덱스 순서대로 방문합니다. 글자는 어떤 순서로 바꿔도 됩니다.")
	MistakeDistanceWrapsLeftOnly = phrase(
		"lets a distance wrap only to the left, but the cursor can wrap from the last slot to the first too.",
		"거리를 잴 때 왼쪽으로 넘어가는 경우만 따집니다. 커서는 마지막 칸에서 첫 칸으로도 넘어갈 수 있습니다.")
	MistakeWrapsRight = phrase("lets the cursor wrap from the last slot to the first, which this rule does not.",
		"커서가 마지막 칸에서 첫 칸으로 넘어가게 합니다. 이 규칙에서는 그럴 수 없습니다.")
	MistakeOldRule = phrase(
		"follows the old rule that the cursor cannot wrap from the last slot to the first; now it can, so left "+
			"then right can be best.",
		"마지막 칸에서 첫 칸으로 넘어갈 수 없던 예전 규칙을 따릅니다. 지금은 넘어갈 수 있어서, 왼쪽으로 갔다가 "+
			"오른쪽으로 돌아오는 경로가 가장 짧을 수 있습니다.")
	MistakeTurnsOnlyAtLetters = phrase(
		"tries turning back only at slots that are not A, so when the first slot is A it never tries going "+
			"left at once.",
		"A가 아닌 칸에서만 방향 전환을 따집니다. 그래서 첫 칸이 A이면 처음부터 왼쪽으로 가는 경로를 놓칩니다.")
	MistakeOnlyLongestRun = phrase(
		"tries skipping only the longest run of As, but skipping another can be better.",
		"A가 가장 길게 이어진 곳만 건너뛰어 봅니다. 더 짧은 곳을 건너뛰는 편이 나을 때도 있습니다.")
	MistakeOnlyFirstRun = phrase(
		"tries skipping only the first run of As, but skipping another can be better.",
		"A가 처음 이어지는 곳만 건너뛰어 봅니다. 뒤에 나오는 곳을 건너뛰는 편이 나을 때도 있습니다.")
	MistakeMissesLeftThenRight = phrase(
		"turns back in one direction only: it never tries left then right, which can be best.",
		"왼쪽으로 먼저 갔다가 오른쪽으로 돌아오는 경로를 빠뜨렸습니다. 이 경로가 가장 짧을 때도 있습니다.")
	MistakeMissesRightThenLeft = phrase(
		"turns back in one direction only: it never tries right then left, which can be best.",
		"오른쪽으로 먼저 갔다가 왼쪽으로 돌아오는 경로를 빠뜨렸습니다. 이 경로가 가장 짧을 때도 있습니다.")
	MistakeForgetsWayBack = phrase(
		"does not count the way back: the side that the cursor visits first is walked twice.",
		"되돌아오는 이동을 세지 않습니다. 먼저 다녀오는 쪽은 두 번 지나갑니다.")
	MistakeOffByOne = phrase(
		"is off by one at a run of As.",
		"A가 이어진 곳의 앞이나 뒤에서 이동 횟수가 한 칸 어긋납니다.")
	MistakeRunFromFirstSlot = phrase(
		"miscounts a run of As that starts in the first slot: it takes the moves before that run to be -1.",
		"첫 칸부터 A가 이어질 때 잘못 셉니다. 그 앞까지의 이동 횟수를 -1로 계산합니다.")
	MistakeTestsWrongSlot = phrase(
		"looks for the end of a run of As by testing the slot where it began, and not the slot that it has reached.",
		"A가 어디까지 이어지는지 찾을 때, 지금 보는 칸이 아니라 출발한 칸의 글자를 검사합니다.")
	MistakeStartsWithA = phrase("mishandles some names that start with A.",
		"A로 시작하는 이름 중 일부를 잘못 처리합니다.")
	MistakeEndsInA = phrase("mishandles some names that end in A.",
		"A로 끝나는 이름 중 일부를 잘못 처리합니다.")
	MistakeWalksPastLastLetter = phrase(
		"never tries simply going right and stopping at the last letter that is not A.",
		"오른쪽으로만 가다가 A가 아닌 마지막 글자에서 멈추는 경로를 따지지 않습니다.")
	MistakeNeverBack = phrase("never turns back, but it can pay to go one way first and then return past the start.",
		"방향을 바꾸지 않습니다. 한쪽으로 갔다가 첫 칸을 지나 반대쪽으로 돌아오는 편이 더 짧을 수 있습니다.")
	MistakeNeverBackToTheEnd = phrase(
		"never turns back, and always walks to the last slot; but a slot that stays A needs no visit.",
		"방향을 바꾸지 않고 항상 마지막 칸까지 갑니다. A로 남는 칸은 들를 필요가 없습니다.")
	MistakeSkipsOneA = phrase(
		"saves at most one move, for an A beside the first slot; but a whole run of As can be skipped, "+
			"wherever it is.",
		"첫 칸 옆이 A일 때만 이동을 한 번 줄입니다. 이어진 A는 어디에 있든 통째로 건너뛸 수 있습니다.")
	MistakeSkipsAsForFree = phrase(
		"counts no move for passing an A, but every slot that the cursor crosses takes a press.",
		"A인 칸을 지나는 이동을 세지 않습니다. 커서가 한 칸 지날 때마다 조작이 한 번 필요합니다.")
	MistakeNoTravel = phrase("leaves out the cursor's moves.",
		"커서 이동을 세지 않습니다.")
	MistakeWrongWayRound = phrase(
		"goes the wrong way round the alphabet for some letters: up is shorter as far as N, and down from O on.",
		"일부 글자에서 알파벳을 먼 쪽으로 돌립니다. N까지는 위로, O부터는 아래로 가는 편이 짧습니다.")
	MistakeCountsLineBreak = phrase(
		"takes the line break after the name for a letter.",
		"이름 뒤의 개행 문자까지 글자로 셉니다.")
	MistakeDownOneShort = phrase("counts going down one press short: the step from A to Z is a press too.",
		"아래로 돌리는 횟수를 하나 적게 셉니다. A에서 Z로 가는 것도 조작 한 번입니다.")
	MistakeSkipsFirstSlot = phrase("leaves out the first slot's letter, which must be turned too.",
		"첫 칸의 알파벳 변경을 빠뜨립니다.")
	MistakeTurnsAs = phrase("counts a press for each A, which needs none.",
		"A인 칸마다 조작을 한 번씩 셉니다. A는 바꿀 필요가 없습니다.")
	MistakeNoTurning = phrase("leaves out the presses of up and down.",
		"알파벳 변경을 세지 않습니다.")
	MistakeAllAs = phrase("mishandles a name that is all As, which takes no presses.",
		"A로만 된 이름을 잘못 처리합니다. 이때 조작 횟수는 0입니다.")
	MistakeShortNames = phrase("mishandles names of one or two letters.",
		"한두 글자짜리 이름을 잘못 처리합니다.")
	MistakeOneTooMany = phrase(
		"counts one move too many: n slots are only n-1 moves apart, and the first needs none.",
		"이동 횟수를 1 많게 셉니다. n칸을 지나는 데는 n-1번이면 되고, 커서는 처음부터 첫 칸에 있습니다.")
	MistakeOneTooFew = phrase("counts one press too few on every name.",
		"모든 이름에서 조작을 한 번 적게 셉니다.")
	MistakeSmallMinimum = phrase(
		"starts its minimum at a number that real answers exceed.",
		"최솟값의 초깃값이 실제 답보다 작을 수 있습니다.")
)
