package words

// The next step after a named mistake: a hint, and then what is missing.
var (
	NextStep      = phrase("Next step:", "다음 단계:")
	WhatIsMissing = phrase("If you are stuck:", "그래도 모르겠다면:")
	SeeEveryRoute = phrase("To compare the routes, run:", "경로를 비교하려면:")

	AnotherMistakeRemains = phrase("That is not the only mistake, so check again once it is mended.",
		"다른 실수도 있으니, 고친 뒤에 다시 검사하세요.")
)

// A hint points to where to look, and does not give the answer away.
var (
	HintWholeRoute = phrase(
		"Think of the whole route at once. Which slots does the best route never visit, and how often does it turn back?",
		"경로 전체를 한 번에 생각해 보세요. 가장 짧은 경로는 어느 칸을 건너뛰고, 방향을 몇 번 바꾸나요?")
	HintRightAtTheEnd = phrase("Read the rule again. Where does the cursor go if you press right on the last slot?",
		"규칙을 다시 읽어 보세요. 마지막 칸에서 오른쪽을 누르면 커서는 어디로 가나요?")
	HintWhichSideTwice = phrase(
		"A route that turns back walks one side twice. Which side is that in your code, and is it always the shorter?",
		"되돌아오는 경로는 한쪽을 두 번 지납니다. 내 코드는 어느 쪽을 두 번 지나나요? 그쪽이 늘 더 짧을까요?")
	HintFirstMove = phrase("The cursor starts on the first slot even if that is A. Which first moves does your code try then?",
		"첫 칸이 A여도 커서는 첫 칸에서 출발합니다. 그때 내 코드는 어떤 이동부터 따져 보나요?")
	HintPrintNext = phrase("For each slot, print where your scan of the As stops. Is that the next letter that is not A?",
		"칸마다 A를 건너뛰는 반복문이 멈춘 위치를 출력해 보세요. A가 아닌 다음 글자의 위치가 맞나요?")
	HintWhichRun = phrase(
		"What a skip saves depends on where the As are, and not only on how many. Which As does the best route skip?",
		"건너뛰어서 아끼는 횟수는 A의 개수뿐 아니라 위치에도 달려 있습니다. 가장 짧은 경로는 어느 A를 건너뛰나요?")
	HintCountArrows = phrase("Count the moves in the drawing by hand, and print what your code counts for that route.",
		"그림의 이동 횟수를 직접 세어 보고, 내 코드가 같은 경로를 몇 번으로 세는지 출력해 보세요.")
	HintNegativeSide = phrase("Print the moves that you count on each side of a run of As. Can each really be walked?",
		"이어진 A의 앞쪽과 뒤쪽 이동 횟수를 각각 출력해 보세요. 실제로 나올 수 있는 값인가요?")
	HintWhereToStop = phrase("Look at where the best route stops. Does the cursor have to reach the last slot?",
		"가장 짧은 경로가 어디에서 멈추는지 보세요. 커서가 마지막 칸까지 꼭 가야 할까요?")
	HintPrintLength = phrase("Print the length of the name just after you read it.",
		"이름을 읽은 직후에 그 길이를 출력해 보세요.")
	HintCountTurns = phrase("Print what you count for each letter, and compare it with counting up and down by hand.",
		"글자마다 몇 번으로 세는지 출력하고, 위아래로 직접 세어 본 값과 비교해 보세요.")
	HintEdgeName = phrase("Follow your code by hand on this name. Which loop never runs, and what is left in its variables?",
		"이 이름으로 코드를 한 줄씩 따라가 보세요. 한 번도 돌지 않는 반복문이 있나요? 그때 변수에는 무엇이 남나요?")
	HintLargestAnswer = phrase("Work out the largest answer that the longest name can have.",
		"가장 긴 이름에서 답이 얼마까지 커질 수 있는지 계산해 보세요.")
)

// What is missing. In all of these, a name has n slots, i is an index from 0, and j is that of the next letter that is not A.
var (
	MissingBothTurns = phrase(
		"For each index i, let j be the next index that is not A, or the length n. Right then left takes "+
			"2*i+(n-j), and left then right takes i+2*(n-j). The least of all these is the travel.",
		"0부터 세는 각 i번 칸에 대해, 그 뒤에서 처음으로 A가 아닌 칸을 j(없으면 길이 n)라고 합시다. 오른쪽부터 다녀오면 2*i+(n-j)번, "+
			"왼쪽부터 다녀오면 i+2*(n-j)번입니다. 이 중 가장 작은 값이 커서 이동 횟수입니다.")
	MissingOldRuleRoutes = phrase(
		"Under this rule, either go right to the last letter that is not A, or go right to an index i and then left. "+
			"That takes 2*i+(n-j), where j is the next index that is not A, and n is the length.",
		"이 규칙에서는 A가 아닌 마지막 글자까지 오른쪽으로만 가거나, i번 칸까지 갔다가 왼쪽으로 돌아와야 합니다. "+
			"i 뒤에서 처음으로 A가 아닌 칸이 j, 길이가 n이면 돌아오는 경로는 2*i+(n-j)번입니다.")
	MissingLeftThenRight = phrase(
		"The missing route is left then right. It takes i+2*(n-j), for the As between indexes i and j in a name of length n. "+
			"With j = n, that is also the route that only goes right.",
		"빠진 것은 왼쪽부터 다녀오는 경로 i+2*(n-j)입니다. 길이 n인 이름에서 i번 칸과 j번 칸 사이의 A를 "+
			"건너뛰는 경로입니다. j = n이면 오른쪽으로만 가는 경로가 됩니다.")
	MissingRightThenLeft = phrase(
		"The missing route is right then left. It takes 2*i+(n-j), for the As between indexes i and j in a name of length n. "+
			"With i = 0, that is also the route that only goes left.",
		"빠진 것은 오른쪽부터 다녀오는 경로 2*i+(n-j)입니다. 길이 n인 이름에서 i번 칸과 j번 칸 사이의 A를 "+
			"건너뛰는 경로입니다. i = 0이면 왼쪽으로만 가는 경로가 됩니다.")
	MissingRingDistance = phrase("Two slots that are d apart in a name of length n are min(d,n-d) moves apart.",
		"길이 n인 이름에서 d칸 떨어진 두 칸 사이는 min(d,n-d)번이면 갑니다.")
	MissingLeftOnly = phrase(
		"Try turning back at the first slot whatever its letter. That is the route that only goes left.",
		"첫 칸은 글자가 무엇이든 방향을 바꾸는 후보에 넣으세요. 그것이 왼쪽으로만 가는 경로입니다.")
	MissingTestNextSlot = phrase("The loop that moves j past the As must test name[j], and not name[i].",
		"j를 옮기며 A를 건너뛰는 반복문은 name[i]가 아니라 name[j]를 검사해야 합니다.")
	MissingWayBack = phrase("The side that is visited first counts twice: 2*first + second.",
		"먼저 다녀오는 쪽은 두 번 세어야 합니다: 2*(먼저 가는 쪽) + (나중에 가는 쪽).")
	MissingSides = phrase(
		"If i is the index before the As and j the index after them, the right side is i moves, and the left side n-j, "+
			"where n is the length.",
		"길이 n인 이름에서 이어진 A의 바로 앞 칸이 i, 바로 뒤 칸이 j이면 오른쪽으로는 i번, 왼쪽으로는 n-j번 갑니다.")
	MissingClampedSide = phrase("If the run starts at index i, the moves before it are max(0,i-1).",
		"A가 i번 칸부터 이어진다면 그 앞까지의 이동 횟수는 max(0,i-1)입니다.")
	MissingRightOnly = phrase(
		"The As at the end need no visit. Going only right takes as many moves as the index of the last letter that "+
			"is not A.",
		"끝에 있는 A는 들를 필요가 없습니다. 오른쪽으로만 가면 A가 아닌 마지막 글자의 인덱스만큼 움직입니다.")
	MissingFirstSlot = phrase("The first slot is visited for free, so its letter must make no difference to the travel.",
		"첫 칸은 움직이지 않아도 들르게 되므로, 첫 글자가 무엇이든 커서 이동 횟수는 같아야 합니다.")
	MissingStrip = phrase("Strip the line before you use it, as rstrip() does in Python.",
		"Python의 rstrip() 같은 함수로 줄 끝의 개행 문자를 먼저 지우세요.")
	MissingTurn = phrase("A letter that is d steps after A takes min(d,26-d) presses.",
		"A보다 d만큼 뒤에 있는 글자는 min(d,26-d)번이면 됩니다.")
	MissingEveryLetter = phrase("Add up the turns of all the letters, from the first slot.",
		"첫 칸부터 모든 글자의 알파벳 변경 횟수를 더하세요.")
	MissingStay = phrase("With no letter to set, the cursor stays where it is, and the answer is 0.",
		"바꿀 글자가 없으면 커서를 움직이지 않으니 답은 0입니다.")
	MissingNoSpecialCase = phrase("A name of one letter needs no move. A name of two needs one, unless it ends in A.",
		"한 글자 이름은 이동이 없습니다. 두 글자 이름은 A로 끝나지 않을 때만 한 번 이동합니다.")
	MissingStraight = phrase("Going straight to index i takes exactly i moves.",
		"첫 칸에서 인덱스가 i인 칸까지 곧장 가면 정확히 i번 이동합니다.")
	MissingMinimum = phrase("Start the minimum at the cost of the first route.",
		"최솟값을 첫 경로의 조작 횟수로 초기화하세요.")
)
