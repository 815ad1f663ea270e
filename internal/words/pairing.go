package words

// Pairing with a TV.
var (
	AcceptThePrompt = phrase("accept the prompt on the TV, with its own remote",
		"TV에 뜬 연결 요청을 TV 리모컨으로 허용하세요")
	AcceptThePromptAgain = phrase("the TV seems to have forgotten joyspell; accept the prompt on the TV again",
		"TV가 joyspell을 잊은 것 같습니다. TV에 뜬 연결 요청을 다시 허용하세요")
	SamsungAsksAgain = phrase(
		`accept the prompt on the TV again; if it asks every time, set "Access Notification" to "First Time Only" `+
			"in its Device Connection Manager",
		`TV에 뜬 연결 요청을 다시 허용하세요. 매번 묻는다면 기기 연결 관리자에서 "접근 알림"을 "처음 한 번만"으로 `+
			"바꾸세요")
	SamsungEndedPairing = problem("pairing_timeout",
		"the TV gave up on pairing. If it showed no prompt, this computer is probably on another subnet or VLAN, "+
			"which the TV refuses, so join the TV's own. If it did, run the command again, and accept the prompt",
		"TV가 연결을 중단했습니다. 요청이 뜨지 않았다면 이 컴퓨터가 다른 서브넷이나 VLAN에 있어 거부된 것일 수 있으니 "+
			"TV와 같은 네트워크에 연결하세요. 요청이 떴다면 명령을 다시 실행하고 허용하세요")
	SamsungClosedPairing = problem("pairing_refused",
		"the TV closed the connection while pairing, which can mean that access was denied; allow or remove "+
			"joyspell in the Device List of its Device Connection Manager, and run the command again",
		"연결 도중에 TV가 접속을 끊었습니다. 접근이 거부되었을 수 있습니다. 기기 연결 관리자의 기기 목록에서 "+
			"joyspell을 허용하거나 지우고 명령을 다시 실행하세요")
	LGFailedSaying = problem1[string]("target_refused",
		"the TV answered %.200q; any saved key has been kept, so wait and try again, or else restart the TV",
		"TV의 응답: %.200q. 저장된 키는 그대로 두었습니다. 잠시 뒤에 다시 시도하거나 TV를 다시 시작하세요")
	LGFailedQuietly = problem("target_refused",
		"the TV answered with an error; check that its keyboard is open, and try again",
		"TV가 오류로 응답했습니다. TV에 키보드가 열려 있는지 확인하고 다시 시도하세요")
	PairingRefused = problem("pairing_refused",
		"the TV refused to pair; run the command again and accept its prompt, and if none appears, allow or "+
			"remove joyspell in the TV's list of connected devices",
		"TV가 연결을 거부했습니다. 명령을 다시 실행하고 TV에서 허용하세요. 요청이 뜨지 않으면 TV의 연결 기기 "+
			"목록에서 joyspell을 허용하거나 지우세요")
	KeyWasRevoked = problem("pairing_revoked",
		"the TV refused the saved key, which may have expired and has now been forgotten; run the command again, "+
			"and accept the prompt to pair anew",
		"TV가 저장된 키를 거부해서 그 키를 지웠습니다. 명령을 다시 실행하고 TV에서 허용하면 새로 연결됩니다")
	PromptNotAnswered = problem("pairing_timeout",
		"nobody accepted the prompt on the TV in time; run the command again, and accept it",
		"TV에 뜬 연결 요청을 제시간에 허용하지 않았습니다. 명령을 다시 실행하고 허용하세요")
	CertificateChanged = problem2[string, string]("certificate_changed",
		"the certificate of %s is not the one that it had at pairing, so nothing was sent; if the TV has been "+
			"reset or replaced, delete %s and pair again; if not, something else has its address",
		"%s의 인증서가 처음 연결할 때와 달라서 아무것도 보내지 않았습니다. TV를 초기화했거나 바꿨다면 %s 파일을 "+
			"지우고 다시 연결하세요. 아니라면 다른 기기가 그 주소를 쓰고 있습니다")
	NoConfigFolder = problem1[error]("no_config_folder", "there is no folder to keep the TV's key in: %v",
		"TV의 키를 보관할 폴더가 없습니다: %v")
	PairingUnreadable = problem1[string]("pairing_unreadable",
		"the pairing in %s cannot be used; delete it, and pair again",
		"%s 파일의 연결 정보를 쓸 수 없습니다. 파일을 지우고 다시 연결하세요")
	PairingNotSaved = phrase1[error]("the TV's key could not be saved, so it will ask again next time: %v",
		"TV의 키를 저장하지 못해 다음에도 다시 물을 것입니다: %v")
	TVUnreachable = phrase("check that the TV is on, its address, and that its settings allow control by apps",
		"TV가 켜져 있는지, 주소가 맞는지, 설정에서 앱으로 제어하는 것을 허용했는지 확인하세요")
	TVHungUp = problem("target_broke_off", "the TV closed the connection; check that it is still on",
		"TV가 연결을 끊었습니다. 아직 켜져 있는지 확인하세요")
	EarlierPressesInDoubt = phrase(
		"The TV acknowledges nothing, so the last presses may be missing too: compare the screen with what follows.",
		"TV는 수신 확인을 보내지 않으므로 마지막 몇 번도 빠졌을 수 있습니다. 화면을 아래 내용과 비교하세요.")
	TVCaveat = phrase("the TV acknowledges no press, so delivery cannot be confirmed",
		"TV는 수신 확인을 보내지 않으므로 전달되었는지 확인할 수 없습니다")
)

func NotThatTV(host string) Message {
	return problem("target_broke_off", "%s broke off, or does not answer as that make of TV does; %v",
		"%s에서 연결을 끊었거나 그 제조사의 TV처럼 응답하지 않습니다. %v", host, TVUnreachable)
}

func SamsungComplained() Message {
	return problem("target_refused",
		"the TV answered with an error; allow joyspell in its Device Connection Manager, and %v",
		"TV가 오류로 응답했습니다. TV의 기기 연결 관리자에서 joyspell을 허용하세요. 그리고 %v", CheckKeyNames)
}
