package words

// Reaching an Android device through adb.
var (
	GiveASerial = problem("not_a_target",
		"after adb:// give only a serial as 'adb devices' lists it, or nothing if there is one device",
		"adb:// 뒤에는 'adb devices'에 나오는 시리얼만 주세요. 기기가 하나라면 비워 두어도 됩니다")
	ADBCaveat = phrase("adb reported no error, but does not say what the screen did",
		"adb에서 오류는 없었지만, 화면이 어떻게 되었는지는 알려 주지 않습니다")
	InputFailed = phrase("the device reported an error", "기기에서 오류가 났습니다")

	ADBUnauthorised = problem("pairing_refused",
		"the device has not authorised this computer; accept its prompt to allow debugging, and try again. If "+
			"there is no prompt, run 'adb kill-server', and connect again",
		"기기가 이 컴퓨터를 허용하지 않았습니다. 기기에 뜬 디버깅 허용 요청을 수락하고 다시 시도하세요. 요청이 뜨지 "+
			"않으면 'adb kill-server'를 실행하고 다시 연결하세요")
	ADBHasSeveral = problem("several_targets",
		"adb has more than one device; find yours with 'adb devices', and give it as --to adb://SERIAL",
		"adb에 기기가 둘 이상 연결되어 있습니다. 'adb devices'에서 찾아 --to adb://SERIAL처럼 주세요")
	adbNeedsPairing = phrase(
		`With "Wireless debugging", as on Android 14, first run 'adb pair HOST:PORT' with the port and code that `+
			"the TV shows. The port to connect to is another, and it changes.",
		`Android 14처럼 "무선 디버깅"을 쓴다면 먼저 TV에 나오는 포트와 코드로 'adb pair HOST:PORT'를 실행하세요. `+
			"연결할 포트는 그것과 다르고, 바뀌기도 합니다.")
)

func ADBOffline() Message {
	return Lines(problem("cannot_connect",
		"adb says that the device is offline; wake it, and run 'adb disconnect' and then 'adb connect HOST:PORT'",
		"adb에서 기기가 오프라인입니다. 기기를 깨우고 'adb disconnect'에 이어 'adb connect HOST:PORT'를 실행하세요"),
		adbNeedsPairing)
}

func ADBHasNone() Message {
	return Lines(problem("cannot_connect",
		"adb is not connected to the device; turn on debugging in its developer options, and run "+
			"'adb connect HOST:5555'",
		"adb가 기기에 연결되어 있지 않습니다. 개발자 옵션에서 디버깅을 켜고 'adb connect HOST:5555'를 실행하세요"),
		adbNeedsPairing)
}
