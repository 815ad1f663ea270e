package words

// playPhrases are those of the tab Play.
var playPhrases = []pagePhrase{
	{"play", "Play", "해 보기"},
	{"beatPar", "Can you make par?", "최소 횟수에 도전!"},
	{"ready", "Enter the text yourself. Par is {par}.", "직접 입력해 보세요. 최소는 {par}번입니다."},
	{"readyUnproved", "Enter the text yourself. The best that joyspell found is {par}, and fewer may be possible.",
		"직접 입력해 보세요. joyspell이 찾은 최선은 {par}번이고, 더 적게도 가능할 수 있습니다."},
	{"onTrack", "So far, so perfect.", "지금까지 완벽합니다."},
	{"onTrackUnproved", "You can still make {par}.", "아직 {par}번 안에 끝낼 수 있습니다."},
	{"unsure", "joyspell cannot tell whether {par} is still in reach.",
		"{par}번 안에 끝낼 수 있을지는 joyspell도 알 수 없습니다."},
	{"pastPar", "That is already more than {par}.", "이미 {par}번을 넘었습니다."},
	{"lost", "Par slipped away at press {at}: {pressed}, where {better} would have kept it.",
		"{at}번째 조작에서 최소를 놓쳤습니다. {pressed} 대신 {better} 버튼을 눌렀어야 합니다."},
	{"lostAfterEnd", "You had it, until press {at}.", "다 입력했는데 {at}번째에 더 눌렀습니다."},
	{"stuck", "We know no way to finish the text from here. Undo, or start again.",
		"여기서는 텍스트를 끝낼 방법을 알 수 없습니다. 되돌리거나 처음부터 다시 하세요."},
	{"toSubmit", "The text is right. To finish, press: {presses}", "텍스트가 맞습니다. 끝내려면 누르세요: {presses}"},
	{"wrongText", "You submitted “{text}”, not “{wanted}”. Undo, or start again.",
		"목표는 “{wanted}”, 제출한 것은 “{text}”입니다. 되돌리거나 처음부터 다시 하세요."},
	{"perfect", "Perfect! Nobody can do it in fewer than {par}.", "완벽합니다! {par}번보다 적게는 누구도 못 합니다."},
	{"matched", "Done! That matches the best that joyspell found.", "완성! joyspell이 찾은 최선과 같습니다."},
	{"beaten", "Done, and {by} fewer than the best that joyspell found!",
		"완성! joyspell이 찾은 최선보다 {by}번 적습니다."},
	{"over", "Done, {by} over par.", "완성! 최소보다 {by}번 많습니다."},
	{"overUnproved", "Done, {by} over the best found.", "완성! 찾은 최선보다 {by}번 많습니다."},
	{"undo", "Undo", "되돌리기"},
	{"rewind", "Back to the slip", "놓친 곳으로"},
	{"restart", "Start again", "처음부터"},
	{"controls",
		"Use the buttons under the screen, a gamepad, or the arrow keys. Enter is OK, and 1 to 9 are the other " +
			"buttons in order. Backspace is Undo. Holding a key or a gamepad’s button is a long press.",
		"화면 아래 버튼, 게임패드, 방향 키를 쓸 수 있습니다. Enter는 OK, 1~9는 나머지 버튼, Backspace는 되돌리기입니다. 키나 게임패드 " +
			"버튼을 누르고 있으면 길게 누른 것이 됩니다."},
}
