package words

// Why a solution is wrong: what the experiments showed.
var (
	TravelTooHigh = phrase("Your turning is right; your cursor makes too many moves.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 너무 많이 셉니다.")
	TravelTooLow = phrase("Your turning is right; you count too few cursor moves.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 너무 적게 셉니다.")
	TravelHighAndLow = phrase(
		"Your turning is right; you count too many cursor moves on some names, and too few on others.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 이름에 따라 많게도 적게도 셉니다.")
	TurningTooHigh = phrase("Your travel is right; your turning is too high.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 너무 많이 셉니다.")
	TurningTooLow = phrase("Your travel is right; your turning is too low.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 너무 적게 셉니다.")
	TurningHighAndLow = phrase(
		"Your travel is right; your turning is too high on some names, and too low on others.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 이름에 따라 많게도 적게도 셉니다.")
	BothPartsWrong = phrase1[Message]("Both your turning and your travel are wrong. %v",
		"알파벳 변경 횟수와 커서 이동 횟수가 모두 틀립니다. %v")
	AnswersTooHigh = phrase("The wrong answers that were seen are all too high.",
		"넣어 본 이름에서 틀린 답은 모두 정답보다 큽니다.")
	AnswersTooLow = phrase("The wrong answers that were seen are all too low.",
		"넣어 본 이름에서 틀린 답은 모두 정답보다 작습니다.")
	AnswersHighAndLow = phrase("Some of your answers are too high, and some too low.",
		"정답보다 큰 답도 있고 작은 답도 있습니다.")
	FailsOnShare = phrase2[int, int]("It fails on %d%% of %d sample names.",
		"표본 이름 %[2]d개 중 %[1]d%%에서 실패합니다.")
	FailsOnFew = phrase2[int, int]("It fails on %d of %d sample names.",
		"표본 이름 %[2]d개 중 %[1]d개에서 실패합니다.")
	FailsOnlyOnAllAs = phrase("Those have no letter but A.",
		"실패한 이름은 모두 A로만 되어 있습니다.")
	FailsOnlyWithoutTravel = phrase("In all of those, the cursor need not move at all.",
		"실패한 이름은 모두 커서를 움직일 필요가 없는 이름입니다.")
	FailsOnlyWhenTurningBack = phrase("In all of those, the best route turns back.",
		"실패한 이름은 모두 가다가 되돌아오는 경로가 가장 짧은 이름입니다.")
	FailsOnlyWhenEndingInA = phrase("All of those end in A.",
		"실패한 이름은 모두 A로 끝납니다.")
	FailsOnlyWhenStartingWithA = phrase("All of those start with A.",
		"실패한 이름은 모두 A로 시작합니다.")
	FailsOnlyWithLateLetters = phrase("All of those have a letter from N on.",
		"실패한 이름에는 모두 N부터 Z 사이의 글자가 있습니다.")
	FailsOnlyWithRunOfAs = phrase("All of those have two As in a row after the first slot.",
		"실패한 이름은 모두 둘째 칸 이후에 A가 두 개 이상 이어집니다.")
	FailsOnlyWithAToSkip = phrase("All of those have an A after the first slot.",
		"실패한 이름은 모두 둘째 칸 이후에 A가 있습니다.")
	FailsOnlyWithTravel = phrase("In all of those, the cursor has to move.",
		"실패한 이름은 모두 커서를 움직여야 하는 이름입니다.")
	NearestMistake = phrase1[Message](
		"No known mistake gives all your answers, so this is only the nearest, and may not be yours: %v",
		"내 답과 모두 맞는 실수는 찾지 못했습니다. 다음은 가장 비슷한 실수일 뿐이며 내 실수가 아닐 수도 있습니다. %v")
	NearestMistakeParts = phrase4[int, string, int, int](
		"That would give %d%% of your answers, but on %s it gives %d, and you give %d.",
		"이 실수로는 내 답의 %d%%가 설명됩니다. 하지만 %s에서는 이 실수의 답이 %d인데 내 답은 %d입니다.")
	AlwaysTheSameAnswer = problem1[int]("unfinished",
		"It answers %d to every name, as the judge's empty template does. Write the solution, or see that it "+
			"returns what it works out, and check again.",
		"어떤 이름을 넣어도 답이 %d입니다. 아직 빈 템플릿이거나, 계산한 값을 반환하지 않는 것 같습니다. 풀이를 완성한 뒤 "+
			"다시 검사하세요.")
	OnlyAHelper = problem("unfinished",
		"It never returns an integer, so it seems to be only a helper. Add a function solution(name) that returns "+
			"the answer.",
		"이 함수는 정수를 반환하지 않으니 보조 함수인 것 같습니다. 답을 반환하는 solution(name) 함수를 추가하세요.")
	CalledInstead = phrase1[string]("The function that was called is %s.",
		"검사에서 호출한 함수는 %s입니다.")
	LikelyMistake  = phrase("Likely mistake:", "짐작되는 실수:")
	ReturnsNothing = phrase(
		"Your function returns nothing here. Every path must return the answer; printing it does not count.",
		"함수가 값을 반환하지 않습니다. 답을 출력하지 말고, 모든 경우에 return으로 반환하세요.")
)
