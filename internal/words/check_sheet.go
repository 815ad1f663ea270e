package words

// The answer sheet, for a language that the site cannot run.
var (
	PasteAtEndOfFile = phrase("Paste this at the very end of your code.",
		"아래 코드를 내 코드의 맨 끝에 붙여 넣으세요.")
	PasteAtEndOfClass = phrase1[string]("Paste this inside the class %s, just before its last }.",
		"아래 코드를 %s 클래스 안, 마지막 } 바로 앞에 붙여 넣으세요.")
	PasteAfterImports = phrase("Paste this after your imports, and before any other code.",
		"아래 코드를 import 바로 뒤, 다른 코드보다 앞에 붙여 넣으세요.")
	SheetNeedsFunction = problem("no_solution",
		"The answer sheet needs a function to call. Move the work on one name into solution(name), and have it "+
			"return the answer.",
		"답안지를 만들려면 호출할 함수가 있어야 합니다. 이름 하나를 푸는 부분을 solution(name) 함수로 옮기고 답을 "+
			"반환하게 하세요.")

	NoSheet = problem1[string]("no_sheet",
		"No line here starts with %s. If the code did not compile, check where you pasted. If the run never "+
			"ended, your solution loops for ever on some name: try A and AAA by hand. If the output was cut short, remove your own prints.",
		"‘%s’ 표시로 시작하는 줄이 없습니다. 컴파일 에러가 났다면 붙여 넣은 위치를 확인하세요. "+
			"실행이 끝나지 않았다면 어떤 이름에서 무한 루프에 빠진 것이니 A와 AAA를 "+
			"직접 넣어 보세요. 출력이 중간에 잘렸다면 내 코드의 출력문을 지우세요.")
	SheetIsTheHarness = problem1[string]("no_sheet",
		"This is the code itself. Run it with your solution, and paste the line that it prints, which starts with %s",
		"출력이 아니라 코드를 붙여 넣었습니다. 내 풀이와 함께 실행한 뒤, 출력에서 ‘%s’ 표시로 시작하는 줄을 붙여 넣으세요.")
	SheetIsCut = problem("bad_sheet",
		"Part of the line is missing or changed. Copy all of it, from joyspell to :end. If the judge cut it, remove "+
			"your own prints and run it again.",
		"줄의 일부가 빠졌거나 바뀌었습니다. joyspell부터 :end까지 모두 복사하세요. 채점 사이트가 출력을 잘랐다면 내 "+
			"코드의 출력문을 지우고 다시 실행하세요.")
	SeveralSheets = problem("bad_sheet",
		"This has the lines of two different runs. Empty the box, and paste only the latest.",
		"서로 다른 실행의 출력이 섞여 있습니다. 칸을 비우고 마지막 출력만 붙여 넣으세요.")
	SheetRunsBeforeMain = phrase(
		"The sheet is filled in before your main or init runs. If they set up anything that the function needs, such "+
			"as a table, move that into the function, or the verdict means nothing.",
		"답안지는 main이나 init보다 먼저 실행됩니다. 함수에 필요한 표 등을 거기서 준비한다면 그 코드를 함수 안으로 "+
			"옮기세요. 그러지 않으면 채점 결과를 믿을 수 없습니다.")
	HarnessLeftIn = problem("harness_left_in",
		"The code for the answer sheet is still in the file, and would change the answers. Remove it.",
		"답안지를 출력하는 코드가 아직 파일에 있어서 답이 달라질 수 있습니다. 그 코드를 지우세요.")
	SheetIsAltered = problem("bad_sheet",
		"The line has been changed since it was printed. Copy it again.",
		"출력된 줄과 내용이 다릅니다. 다시 복사하세요.")
	SheetKeepsState = problem("keeps_state",
		"The solution gave different answers when it was asked twice, so they prove nothing. It probably keeps state "+
			"between calls: reset every global or static variable at the start of the function, and run it again.",
		"같은 이름을 두 번 물었더니 답이 달라서 채점할 수 없습니다. 호출 사이에 상태가 남는 것 같습니다. 함수가 "+
			"시작할 때 전역 변수와 static 변수를 모두 초기화하고 다시 실행하세요.")

	SheetCoversOnlyThose = phrase("This pass covers only those names. The judge may try others.",
		"확인한 것은 위의 이름뿐입니다. 채점 서버는 다른 이름을 넣어 볼 수도 있습니다.")
	SheetHasNoTrace = problem("crashed", "Run your solution on this name to see the error.",
		"이 이름으로 풀이를 실행해 보면 어떤 에러인지 알 수 있습니다.")
	SheetAnswerTooLow = phrase1[int]("Your answer is %d or less.",
		"내 답은 %d 이하입니다.")
	SheetAnswerTooHigh = phrase1[int]("Your answer is %d or more. Is it the value that a minimum started at?",
		"내 답은 %d 이상입니다. 최솟값의 초깃값이 그대로 남은 것은 아닌가요?")
)
