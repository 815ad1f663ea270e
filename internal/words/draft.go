package words

// What the page's form says of a keyboard. Its reader has not seen the file.
var (
	FormLimits = problem2[int, int]("past_limit",
		"the form takes 1 to %d layers, in a file of up to %d lines; edit the file instead",
		"이 양식은 레이어 1~%d개, %d줄 이하의 파일까지 다룹니다. 파일을 직접 고치세요")
	FormLayerIsEmpty = phrase1[string]("The layer “%s” has no keys yet. Type its rows as your screen shows them.",
		"“%s” 레이어에 아직 키가 없습니다. 화면에 보이는 대로 행을 적으세요.")
	FormNoWayIn = phrase1[string](
		"No key leads to the layer “%s”. On another layer, tap the key that does, and choose “To %[1]s”.",
		"“%s” 레이어로 가는 키가 없습니다. 다른 레이어에서 그 키를 누르고 “%[1]s 레이어로”를 고르세요.")
	FormNoWayOut = phrase2[string, string](
		"No key leads back from the layer “%s”. Tap the key that does, and choose “To %s”.",
		"“%s” 레이어에서 돌아오는 키가 없습니다. 그 키를 누르고 “%s 레이어로”를 고르세요.")
	FormLandsNowhere = phrase3[string, string, string](
		"%s on “%s” leads to “%s”, which has no key in that place, so no plan presses it. On “%[3]s”, tap the key "+
			"that the cursor lands on, and choose “The cursor lands here”.",
		"“%[2]s” 레이어의 %[1]s 키는 “%[3]s” 레이어로 가는데, 그 자리에 키가 없어 쓸 수 없습니다. “%[3]s” 레이어에서 "+
			"커서가 도착하는 키를 누르고 “커서 도착 위치로”를 고르세요.")
	FormOfferLanding = phrase1[string]("It lands on %s", "%s 키에 도착")

	FormRowsAreRagged = phrase2[string, string](
		"The rows differ in length, so no arrow leads from %s to %s. On a keyboard with offset rows, one does.",
		"행의 길이가 달라 %s 키에서 %s 키로 가는 방향이 없습니다. 행이 엇갈린 키보드에서는 갈 수 있습니다.")
	FormOfferOffset = phrase("My rows are offset", "행이 엇갈려 있음")

	FormKeyNamesAJob = phrase1[string]("“%.40s” looks like a key with a job, but it has none yet.",
		"“%.40s” 키에는 기능이 있어 보이는데, 아직 정하지 않았습니다.")
	FormOfferLayer    = phrase1[string]("Make it lead to the layer “%.40s”", "“%.40s” 레이어로 가는 키로")
	FormKeysTypeWords = phrase1[string](
		"These keys type their whole label: %.200s. If one has a job instead, tap it and choose that.",
		"다음 키는 적힌 글자를 그대로 입력합니다: %.200s. 기능이 있는 키라면 눌러서 기능을 고르세요.")
)

// FormOfferJob offers to give a key the job of a token.
func FormOfferJob(token string) Message {
	switch token {
	case "{space}":
		return phrase("Make it Space", "공백 키로")
	case "{delete}":
		return phrase("Make it Delete", "삭제 키로")
	case "{clear}":
		return phrase("Make it Clear", "비우기 키로")
	case "{shift}":
		return phrase("Make it Shift", "시프트 키로")
	}
	return phrase("Make it Submit", "제출 키로")
}
