package words

// Matching a device's buttons to a remote's keys, and timing the presses.
var (
	KeyForTwoButtons = problem3[string, string, string]("key_used_twice",
		"%s and %s would both be %q; give each its own key",
		"%s, %s 버튼이 모두 %q 키가 됩니다. 버튼마다 다른 키를 주세요")
	BadKeyFor = phrase3[string, string, error]("%.40q cannot be the key for %s: %v",
		"%.40q 키는 %s 버튼에 쓸 수 없습니다: %v")
	RemoteNameTooLong = problem1[int]("name_too_long", "the name is longer than the limit of %d bytes",
		"이름이 한도인 %d바이트보다 깁니다")
	RemoteNameNotPlain = problem("name_not_plain",
		"use only letters, digits, spaces and _ - + . : / =, and do not begin with -",
		"글자, 숫자, 공백과 _ - + . : / = 기호만 쓰고, - 기호로 시작하지 마세요")
	NoSuchPadKey = problem2[string, Message]("no_such_key", "the pad has no key %.40q; %v",
		"패드에는 %.40q 키가 없습니다. %v")
	UnknownKeyName = problem3[string, string, Message]("no_such_key",
		"%s is not known to have a key %.40q, and would not report a wrong name; %v",
		"%s에서 %.40q 키는 알려진 이름이 아니고, 틀린 이름이어도 오류가 나지 않습니다. %v")
	KeyIsUsedAsGiven = phrase2[string, error]("the key for %s is used as you gave it, but %v",
		"%s 버튼의 키는 주신 그대로 쓰지만, %v")
	GiveKeyNumber = phrase("check the spelling, or give the key's number",
		"철자를 확인하거나 키의 번호를 주세요")
	RemoteCannotHold = problem1[string]("cannot_hold",
		"%s cannot be told how long to hold a key; leave the option out, or with %{exec} put {hold} in the command",
		"%s에는 키를 누르고 있을 시간을 정해 줄 수 없습니다. 이 옵션을 빼거나, %{exec} 명령에 {hold}를 넣으세요")
	GiveAWait = problem("out_of_range", "give a time up to a minute, such as 80ms or 1.5s",
		"80ms, 1.5s처럼 1분 이하의 시간을 주세요")
	NotAWait = problem1[string]("out_of_range", `%q is not a time up to a minute; write it like "80ms" or "1.5s"`,
		`%q 값은 1분 이하의 시간이 아닙니다. "80ms", "1.5s"처럼 쓰세요`)
	NoSuchButtonOrKey = problem3[string, string, Message]("no_such_button", "%s has no button or key %.40q; %v",
		"%s에는 %.40q 버튼이나 키가 없습니다. %v")
	TooManyToSend = problem2[int64, int]("too_long",
		"%d presses are more than the limit of %d to send or export; split the text",
		"조작이 %d번이라, 보내거나 내보낼 수 있는 한도인 %d번을 넘습니다. 텍스트를 나누세요")
	PlanDoesNotReplay = problem("internal",
		"the plan does not replay to its text, which is a bug in joyspell; it was not sent",
		"조작 순서를 재생해도 그 텍스트가 나오지 않습니다. joyspell의 버그이며, 이 조작은 보내지 않았습니다")
	FormatLacks = problem2[string, string]("unreachable",
		"%s cannot enter this text, because it lacks a button that the text needs: %s. Choose another format",
		"%s에는 이 텍스트에 필요한 버튼(%s)이 없어 입력할 수 없습니다. 다른 형식을 고르세요")
	NoSuchScriptFormat = problem1[Message]("no_such_format", "there is no such script; %v",
		"그런 스크립트 형식은 없습니다. %v")
	GiveAnIntegration = problem1[Message]("no_such_integration",
		"give the integration that the entity has under Settings > Devices & services > Entities: %v. A Fire TV's "+
			"is androidtv. For one that is not listed, give other, and name its keys with %{map}",
		"설정 > 기기 및 서비스 > 엔티티에 나오는 통합 구성요소를 주세요: %v. Fire TV는 androidtv입니다. 목록에 없으면 "+
			"other를 주고 %{map} 옵션으로 키 이름을 정하세요")
	GiveEveryKey = problem("no_such_key",
		"give the integration's names for the keys, as in up=UP,down=DOWN,left=LEFT,right=RIGHT,ok=OK",
		"up=UP,down=DOWN,left=LEFT,right=RIGHT,ok=OK처럼 그 통합 구성요소에서 쓰는 키 이름을 주세요")
	GiveALinuxCode = problem("no_such_key", "sendevent takes only a number from Linux's input-event-codes.h",
		"sendevent는 Linux의 input-event-codes.h에 있는 번호만 받습니다")
	RunsAsShellCommand = problem1[string]("no_such_key",
		"androidtv is not known to have a key %.40q, and runs any other name as a command in the TV's shell",
		"androidtv에서 %.40q 키는 알려진 이름이 아니고, 모르는 이름은 TV의 셸에서 명령으로 실행됩니다")
	GiveAnEntity = problem2[string, string]("bad_entity",
		"for the integration %q, give an entity id such as %s.living_room",
		"%q 통합 구성요소에는 엔티티 ID를 %s.living_room처럼 주세요")
	SamsungPlayerNeedsCustom = problem("bad_entity",
		"samsungtv presses keys only through its remote, such as remote.living_room; for a custom integration's "+
			"media_player, give samsungtv_smart or samsungtv_tizen as %{integration}",
		"samsungtv는 remote.living_room 같은 리모컨 엔티티로만 키를 누릅니다. 커스텀 통합 구성요소의 "+
			"media_player라면 %{integration} 값으로 samsungtv_smart 또는 samsungtv_tizen을 주세요")
	OnlyForBroadlink = problem("only_for_broadlink", "broadlink needs it, other may have it, and no other integration takes it",
		"broadlink에는 꼭 주어야 하고, other에는 주어도 되며, 그 밖에는 주면 안 됩니다")
	InPadOf = phrase2[string, error]("%s, in the pad of [send]: %v",
		"%s 파일의 [send] pad: %v")
)

func RemoteLacks(remote string, buttons []string) Message {
	return phrase(
		"%s has no key for %v; name one with %{map} %s=KEY",
		"%s에는 %v 버튼에 해당하는 키가 없습니다. %{map} %s=KEY처럼 정해 주세요",
		remote, Or(buttons), buttons[0])
}
