package words

// watchPhrases are those of the tab Watch.
var watchPhrases = []pagePhrase{
	{"watch", "Watch", "보기"},
	{"stepBack", "One press back", "한 번 뒤로"},
	{"stepForward", "One press on", "한 번 앞으로"},
	{"pause", "Pause", "일시 정지"},
	{"resume", "Play the presses", "재생"},
	{"speed", "Speed", "속도"},
	{"position", "Press {at} of {total}", "{total}번 중 {at}번째"},

	{"thePresses", "The presses", "누르는 순서"},
	{"standing run", "Tried on the real program.", "실제 프로그램에서 확인한 모델입니다."},
	{"standing source", "Read from the program’s source.", "프로그램의 소스를 읽고 만든 모델입니다."},
	{"standing reported", "From other people’s reports, so compare it with your screen.",
		"다른 사람들의 보고를 따른 모델이니 실제 화면과 비교해 보세요."},
	{"opensOn", "The layer that your keyboard shows now", "지금 키보드에 보이는 레이어"},
	{"asAtFirst", "as it first opens", "처음 열었을 때 그대로"},
	{"nextLayer",
		"This leaves the keyboard on the layer “{layer}”, and it will open there next time. Choose that above " +
			"for the next text.",
		"입력을 마치면 키보드가 “{layer}” 레이어에 남고, 다음에도 그 레이어로 열립니다. 다음 텍스트를 입력할 " +
			"때는 위에서 그 레이어를 고르세요."},
	{"notProved", "This is the best plan found, but it is not proved to be the least.",
		"찾은 것 중 가장 짧지만, 최소임이 증명되지는 않았습니다."},

	{"follow", "Follow with a real remote", "리모컨으로 따라 하기"},
	{"followBack", "The step before", "이전 단계"},
	{"followStep", "Step {at} of {total}. Tap when it is done.",
		"{total}단계 중 {at}단계. 다 눌렀으면 여기를 누르세요."},
	{"followDone", "That is all. Tap to start again.", "끝났습니다. 누르면 처음으로 돌아갑니다."},
	{"didSpace", "space", "공백"},
	{"didDelete", "delete", "삭제"},
	{"didClear", "clear", "비우기"},
	{"didSubmit", "submit", "제출"},
	{"didReplace", "replaces the last", "덮어씀"},
	{"didJump", "the cursor jumps", "커서가 건너뜀"},

	{"takeAway", "Take it with you", "가져가기"},
	{"format", "Format", "형식"},
	{"copy", "Copy", "복사"},
	{"share", "Share a link", "링크 공유"},
	{"entity", "Remote entity", "리모컨 엔티티"},
	{"integration", "Integration", "통합 구성요소"},
	{"broadlinkDevice", "Broadlink device", "Broadlink 기기"},
	{"copiedText", "What was copied", "복사한 내용"},
	{"copied", "Copied.", "복사했습니다."},
	{"linkCopied", "Link copied. Anyone who has it can read the text.",
		"링크를 복사했습니다. 링크가 있으면 누구나 입력한 글을 볼 수 있습니다."},
	{"copyByHand", "The browser would not copy it, so it is selected below.",
		"브라우저가 복사를 허용하지 않아 아래에 선택해 두었습니다."},
	{"formatLacks",
		"This format lacks some buttons ({buttons}), so the script goes another way: {presses} presses, not {shown}.",
		"이 형식에 없는 버튼({buttons})이 있어 스크립트는 다른 길로 갑니다. 조작 횟수는 {shown}번이 아니라 " +
			"{presses}번입니다."},
}
