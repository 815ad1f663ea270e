package words

// Which layer a keyboard starts and ends in.
var (
	LayerFlag = phrase("the `layer` that a keyboard shows, with the cursor where it usually starts",
		"키보드가 지금 보여 주는 `레이어` (커서는 평소의 시작 위치)")
	WheelHasNoLayers = problem1[string]("no_layers", "%s is a wheel, which has no layers; leave the option out",
		"%s 기기는 휠이라서 레이어가 없습니다. 이 옵션을 빼세요")
	LayerLacksStart = problem2[string, Message]("no_such_place",
		"layer %q has no cell where the cursor starts, on %v; say where it is with %{start}",
		"%q 레이어에는 시작 위치인 %v에 해당하는 칸이 없습니다. %{start} 옵션으로 커서의 위치를 알려 주세요")
	StartIsFirstCell = phrase2[Message, string](
		"taking the cursor to be on the layer's first cell, %v; if it is where it usually starts, give %{layer} "+
			"%s instead",
		"커서가 레이어의 첫 칸인 %v에 있다고 봅니다. 평소의 시작 위치에 있다면 대신 %{layer} %s 옵션을 쓰세요")
	LeftInLayer = phrase1[string](
		"this leaves the keyboard in layer %q, where it will open again; next time, give %{layer} %[1]s",
		"키보드가 %q 레이어에 남고, 다음에도 그 레이어로 열립니다. 다음번에는 %{layer} %[1]s 옵션을 주세요")
	BackInUsualLayer = phrase1[string](
		"this leaves the keyboard in its usual layer; next time, leave out %{layer}, or give %{layer} %s",
		"키보드가 평소의 레이어로 돌아갑니다. 다음번에는 %{layer} 옵션을 빼거나 %{layer} %s 옵션을 주세요")
)
