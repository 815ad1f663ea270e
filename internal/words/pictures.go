package words

// Watching a screen through pictures.
var (
	ScreenshotFlag = phrase("a `command` that prints a PNG or JPEG of the screen, or tv for adb and LG",
		"화면의 PNG나 JPEG를 출력하는 `명령`. adb와 LG에서는 tv")
	LabelsFlag = phrase("with --screenshot, an SVG `file` to show which label went on which key",
		"--screenshot으로 찾은 키마다 이름을 적어 보여 줄 SVG `파일`")
	GiveOneWayToLook = problem("usage", "give --observe or --screenshot, but not both",
		"--observe와 --screenshot 중 하나만 주세요")
	LabelsNeedPictures = problem("usage", "--labels needs --screenshot, and a name that ends in .svg",
		"--labels에는 --screenshot과, .svg로 끝나는 파일 이름이 필요합니다")
	GiveOtherLabels     = phrase("give --labels a file that can be written", "--labels 옵션에 쓸 수 있는 파일을 주세요")
	TargetHasNoPictures = phrase(
		"only adb:// and webos:// take pictures themselves; give a command that photographs the screen",
		"직접 화면을 찍는 대상은 adb://와 webos://뿐입니다. 화면을 찍는 명령을 주세요")

	NotAPicture = problem("not_a_picture",
		"the screenshot is not a whole PNG or JPEG; the command must print the picture itself, and nothing else",
		"스크린샷이 온전한 PNG나 JPEG가 아닙니다. 명령은 그림만을 표준 출력으로 내보내야 합니다")
	NoPicture = problem1[string]("not_a_picture",
		"%s ended, and printed no picture; make it write to standard output, and not to a file",
		"%s 명령이 그림을 출력하지 않고 끝났습니다. 파일이 아니라 표준 출력으로 쓰게 하세요")
	PictureTooLarge = problem2[int, int]("not_a_picture",
		"a screenshot may have up to %d million pixels and %d MiB; make it smaller",
		"스크린샷은 %d00만 화소, %d MiB까지만 됩니다. 더 작게 찍으세요")
	PictureTimedOut = problem("observer_timeout", "a picture of the screen took too long",
		"화면을 찍는 데 너무 오래 걸립니다")
	CheckTheCamera = phrase("Try the screenshot command by itself, or raise %{timeout}.",
		"스크린샷 명령을 따로 실행해 보거나 %{timeout} 값을 늘리세요.")
	PictureIsBlank = problem("cannot_see",
		"the picture is black or empty; a protected app hides itself from screenshots, so film the screen with a camera",
		"그림이 검거나 비어 있습니다. 보호된 앱은 스크린샷에 찍히지 않으니 카메라로 화면을 찍으세요")
	PictureChangedSize = problem("cannot_see", "the pictures have changed their size; keep the window as it is, and try again",
		"그림의 크기가 바뀌었습니다. 창 크기를 그대로 두고 다시 해 보세요")
	LGMayNotPhotograph = problem("cannot_see", "the TV does not allow pictures of its screen; use a capture card or a camera",
		"TV가 화면 촬영을 허용하지 않습니다. 캡처 카드나 카메라를 쓰세요")
	LGAskingAgain = phrase("pictures need one more permission from the TV, so it will ask again",
		"화면을 찍으려면 권한이 하나 더 필요해서 TV가 다시 묻습니다")
	LGTookNoPicture = problem1[string]("not_a_picture",
		"the TV gave no picture of its screen (%.80q); not every set can, so try a capture card or a camera",
		"TV가 화면 그림을 주지 않았습니다(%.80q). 되지 않는 모델도 있으니 캡처 카드나 카메라를 써 보세요")

	Walking = phrase("walking over the keys once, to learn how they look; this types nothing",
		"키의 모양을 익히려고 한 번 둘러봅니다. 아무것도 입력하지 않습니다")
	WalkingFromLayer = phrase2[Message, string]("%v, and takes the layer on the screen to be %q",
		"%v. 지금 화면을 %q 레이어로 여깁니다")
	WalkingAgain = phrase("the screen does not look as it did last time",
		"화면이 지난번과 달라 보입니다")
	WalkProgress = phrase1[int]("found %d keys on this layer", "이 레이어에서 키 %d개를 찾았습니다")
	AlbumKept    = phrase1[string]("how the keys look is kept in %s; delete that to walk again",
		"키의 모양을 %s에 저장했습니다. 다시 둘러보게 하려면 지우세요")
	AlbumNotKept = phrase1[error]("cannot keep how the keys look, so the next send must walk again: %v",
		"키의 모양을 저장하지 못해 다음에 보낼 때 다시 둘러봐야 합니다: %v")
	NothingWasTyped = phrase("Nothing was typed.", "아무것도 입력하지 않았습니다.")
	GoBackToLayer   = phrase1[string]("Before you try again, see that the keyboard shows its layer %q.",
		"다시 하기 전에 키보드가 %q 레이어인지 확인하세요.")
	WroteLabels = phrase1[string]("wrote %s; open it, and see that each label is on its key",
		"%s 파일을 만들었습니다. 열어서 이름이 모두 제 키 위에 있는지 확인하세요")

	NoHighlight = problem("cannot_see",
		"no highlight moves in the pictures; check that they show the open keyboard, and that the presses reach it",
		"그림에서 선택 표시가 움직이지 않습니다. 열린 키보드가 찍히는지, 조작이 전달되는지 확인하세요")
	HighlightWasLost = problem("cannot_see",
		"the highlight left the keys, and no arrow brought it back; open the keyboard afresh, and try again",
		"선택 표시가 키를 벗어나 방향 키로 돌아오지 않습니다. 키보드를 새로 열고 다시 해 보세요")
	MovesKeepComing = phrase("the arrows keep leading to new places; see that nothing else on the screen moves",
		"방향 키를 누를 때마다 새 자리가 나옵니다. 화면에서 다른 것이 움직이지 않는지 확인하세요")
	KeysDoNotMatch = problem3[int, string, error]("cannot_see",
		"the highlight was seen in %d places, which do not match the layer %q: %v",
		"선택 표시를 %d곳에서 보았는데 %q 레이어와 맞지 않습니다: %v")
	RowIsNotOnScreen = phrase2[int, int](
		"row %d has %d keys in the file, and no row on the screen has just those; "+
			"list every key of the row, with {unknown} for any that you do not need",
		"파일의 %d행에는 키가 %d개인데 화면에는 그런 행이 없습니다. 그 행의 키를 모두 적되, 필요 없는 키는 {unknown}으로 적으세요")
	RowsAreOutOfOrder = phrase("the screen does not have the file's rows in that order; check the rows, from the top down",
		"화면에는 파일의 행들이 그 순서로 있지 않습니다. 위에서부터 행을 확인하세요")
	RowsFitTwice = phrase(
		"the file's rows fit the screen in more than one way; add the rows that it lacks, with {unknown} for their keys",
		"파일의 행들이 화면에 여러 가지로 들어맞습니다. 빠진 행을 더하고 그 키는 {unknown}으로 적으세요")
	LayerDidNotShow = problem2[string, string]("cannot_see",
		"the layer %q did not show after the press that should lead there from %q; check the file's layer keys",
		"%[2]q 레이어에서 눌렀는데 %[1]q 레이어가 나오지 않습니다. 파일의 레이어 키를 확인하세요")
	CaseLooksSwapped = problem1[string]("cannot_see",
		"the capitals look smaller than the small letters, so the keyboard was probably not showing its layer %q",
		"대문자가 소문자보다 작아 보입니다. 키보드가 %q 레이어가 아니었던 것 같습니다")

	FieldChangedByItself = problem("contradiction",
		"the field changed while nothing was being typed, so the text may be wrong, and was not submitted",
		"입력하지 않는 동안 입력란이 바뀌었습니다. 텍스트가 틀렸을 수 있어 제출하지 않았습니다")
	FirstEditsDidNotShow = problem("contradiction",
		"the first characters did not show in the picture, and a later one did; so the text may be wrong, and was not submitted",
		"처음 몇 글자는 그림에 나타나지 않고 뒤의 글자만 나타났습니다. 텍스트가 틀렸을 수 있어 제출하지 않았습니다")
	CheckTheOKButton = phrase("No OK has changed the picture. Check that the screen gets that button, or rename it with %{map}.",
		"OK를 눌러도 그림이 한 번도 바뀌지 않았습니다. 그 버튼이 화면에 전달되는지 확인하거나 %{map} 옵션으로 이름을 바꾸세요.")
	ShowTheField  = phrase("See that the pictures show the field.", "입력란이 그림에 나오는지 확인하세요.")
	EditsWereSeen = phrase("the moves were watched, and each OK was seen to change the field, but the text itself was not read",
		"커서 이동을 지켜보았고 OK마다 입력란이 바뀌는 것도 보았지만, 텍스트 자체는 읽지 못했습니다")
	EditsWereUnclear = phrase(
		"the moves were watched, but the pictures could not tell whether each OK took effect, "+
			"so the text itself was not confirmed; look at the screen",
		"커서 이동은 지켜보았지만 OK가 모두 들어갔는지는 그림으로 알 수 없어 텍스트 자체는 확인하지 못했습니다. 화면을 보세요")
)
