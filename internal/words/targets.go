package words

// What can go wrong between joyspell and a target, and the cure. Only a
// command line sets up a target, so these name its flags even in the answer to a request.
var (
	GiveATarget = problem("not_a_target",
		"give kodi://HOST, webos://HOST, samsung://HOST, roku://HOST, adb://SERIAL, retroarch://HOST, or "+
			"Home Assistant's http(s)://HOST:PORT; for a program, use %{exec}",
		"kodi://HOST, webos://HOST, samsung://HOST, roku://HOST, adb://SERIAL, retroarch://HOST 또는 "+
			"Home Assistant의 http(s)://HOST:PORT 형식으로 주세요. 프로그램이라면 %{exec} 옵션을 쓰세요")
	GiveAPort = problem("not_a_target", "give a port from 1 to 65535",
		"1부터 65535까지의 포트를 주세요")
	GiveOnlyHostAndPort = problem("not_a_target",
		"give only the host and port; a token goes in HASS_TOKEN or %{token_file}",
		"호스트와 포트만 주세요. 토큰은 HASS_TOKEN 또는 %{token_file} 옵션으로 줍니다")
	AddressCannotBeAsked = problem("not_a_target", "the address is not one that can be asked",
		"요청을 보낼 수 없는 주소입니다")
	TargetTimedOut = problem("target_timeout",
		"the target did not answer in time; check that it is awake, or raise --timeout",
		"대상이 제시간에 응답하지 않았습니다. 켜져 있는지 확인하거나 --timeout 값을 늘리세요")
	KeyStillHeld = problem("key_still_held",
		"the key could not be released and may still be held, so press it once on the real remote",
		"키를 떼지 못해 아직 눌려 있을 수 있습니다. 실제 리모컨에서 그 키를 한 번 누르세요")
	CannotConnect = problem3[string, error, Message]("cannot_connect", "cannot connect to %s: %v; %v",
		"%s에 연결할 수 없습니다: %v. %v")
	NotHTTP = problem2[string, Message]("target_broke_off", "%s broke off, or does not speak HTTP; %v",
		"%s에서 연결을 끊었거나 HTTP로 응답하지 않습니다. %v")
	TargetAnswered = problem4[string, int, string, Message]("target_refused", "%s answered %d %s; %v",
		"%s의 응답: %d %s. %v")
	GiveTheFinalAddress = phrase("redirects are not followed, so give the final address",
		"리다이렉트는 따라가지 않으니 최종 주소를 주세요")
	CheckTheAddress = phrase("check the address",
		"주소를 확인하세요")
	LookInItsLog = phrase("look in its log",
		"그쪽 로그를 확인하세요")
	CheckKeyNames = phrase("check any names given to --map",
		"--map 옵션에 준 이름을 확인하세요")
	RokuCaveat = phrase("the Roku took each one, but does not say what its screen did",
		"Roku가 모두 받았지만, 화면이 어떻게 되었는지는 알려 주지 않습니다")
	RokuUnreachable = phrase("check that the Roku is on, and its address under Settings > Network > About",
		"Roku가 켜져 있는지, 그리고 Settings > Network > About에 나오는 주소를 확인하세요")

	RokuForbids = phrase(
		`under Settings > System > Advanced system settings > "Control by mobile apps", set "Network access" to `+
			"Enabled; the default, Limited, refuses presses",
		`Settings > System > Advanced system settings > "Control by mobile apps"에서 "Network access"를 Enabled로 `+
			"바꾸세요. 기본값인 Limited는 조작을 거부합니다")

	RokuAccessIsOff = phrase(
		`its remote access is disabled, so under Settings > System > Advanced system settings > "Control by mobile `+
			`apps", set "Network access" to Enabled`,
		`원격 접근이 꺼져 있습니다. Settings > System > Advanced system settings > "Control by mobile apps"에서 `+
			`"Network access"를 Enabled로 바꾸세요`)

	RokuInStandby = problem("target_is_off", "the Roku is in standby; turn it on, and open the keyboard",
		"Roku가 대기 상태입니다. 켜고 나서 키보드를 여세요")
	RetroArchCaveat = phrase("RetroArch's pad never answers, so delivery cannot be confirmed",
		"RetroArch의 패드는 응답하지 않으므로 전달되었는지 확인할 수 없습니다")
	RetroArchUnheard = problem2[string, error]("cannot_connect",
		"nothing is listening at %s: %v; in RetroArch turn on Settings > Network > Network RetroPad, for user 1 "+
			"too, and restart it",
		"%s에서 듣고 있는 프로그램이 없습니다: %v. RetroArch의 Settings > Network > Network RetroPad를 사용자 "+
			"1까지 켜고 다시 시작하세요")
	HomeAssistantCaveat = phrase(
		"Home Assistant may only log a press that it could not pass on, so delivery cannot be confirmed",
		"Home Assistant는 전달하지 못한 조작을 로그에만 남기기도 하므로 전달되었는지 확인할 수 없습니다")
	HomeAssistantUnreachable = phrase("give the address that opens Home Assistant in a browser, usually with port 8123",
		"브라우저에서 Home Assistant가 열리는 주소를 주세요. 포트는 보통 8123입니다")
	HomeAssistantTokenRefused = phrase(
		"the token is wrong or revoked, so make a long-lived access token under your profile's Security tab",
		"토큰이 틀렸거나 폐기되었습니다. 프로필의 보안 탭에서 장기 액세스 토큰을 만드세요")
	HomeAssistantBanned = phrase(
		"it has banned this computer's address, so take that out of ip_bans.yaml and restart it",
		"이 컴퓨터의 주소가 차단되었습니다. ip_bans.yaml에서 그 주소를 지우고 다시 시작하세요")
	HomeAssistantBadRequest = phrase("check --entity and --integration",
		"--entity, --integration 값을 확인하세요")
	HomeAssistantFailed = phrase(
		"the integration may not know the key's name, so check --integration and --map, and look in its log",
		"통합 구성요소가 모르는 키 이름일 수 있습니다. --integration, --map 값과 그쪽 로그를 확인하세요")
	NoSuchEntity = problem1[string]("no_such_entity",
		"there is no %s in Home Assistant; find the entity's id under Settings > Devices & services > Entities",
		"Home Assistant에 %s 엔티티가 없습니다. 설정 > 기기 및 서비스 > 엔티티에서 ID를 찾으세요")
	EntityIsOff = problem2[string, string]("target_is_off",
		"%s is %s in Home Assistant; turn the device on. If it is on, that state is stale, so add --even-if-off",
		"Home Assistant에서 %s 엔티티가 %s 상태입니다. 기기를 켜세요. 이미 켜져 있다면 상태가 오래된 것이니 "+
			"--even-if-off 옵션을 붙이세요")
	EntityIsUnavailable = problem1[string]("target_is_off",
		"%s is unavailable in Home Assistant, which would drop the presses; turn the device on",
		"Home Assistant에서 %s 엔티티를 사용할 수 없어 조작이 버려집니다. 기기를 켜세요")
	LooksLikeAnother = phrase3[string, string, Message](
		"%s does not look like an entity of %s: %v. The keys of a wrong --integration may be dropped with no "+
			"error, so look it up under Settings > Devices & services > Entities",
		"%s 엔티티는 %s의 것으로 보이지 않습니다. %v. --integration 값이 틀리면 오류 없이 조작이 버려질 수 있으니 "+
			"설정 > 기기 및 서비스 > 엔티티에서 확인하세요")
	NameSuggests   = phrase1[string]("its id or name suggests %s", "ID나 이름으로는 %s 같습니다")
	FeaturesDiffer = phrase("it has other features", "지원하는 기능이 다릅니다")
	KodiCaveat     = phrase("Kodi queued each one, which does not show what it did",
		"Kodi가 모두 받았지만, 그 결과까지 알 수는 없습니다")

	KodiUnreachable = phrase(
		`in Kodi, under Settings > Services > Control, turn on `+
			`"Allow remote control from applications on other systems"`,
		"Kodi의 설정 > 서비스 > 제어에서 다른 시스템의 응용 프로그램에 원격 제어를 허용하세요")

	NotKodi = problem1[string]("target_broke_off",
		"%s broke off, or does not speak Kodi's JSON-RPC; give its TCP port, usually 9090, and not its web port",
		"%s에서 연결을 끊었거나 Kodi의 JSON-RPC로 응답하지 않습니다. 웹 포트가 아닌 TCP 포트(보통 9090)를 주세요")
	PutKeyInCommand = problem("no_key_in_command", "put {key} where the key's name goes, as in 'irsend SEND_ONCE tv {key}'",
		"'irsend SEND_ONCE tv {key}'처럼 키 이름이 들어갈 자리에 {key}를 넣으세요")
	XdotoolIsTooBrief = phrase(
		"a game may lose presses as short as those of 'xdotool key'; use 'xdotool keydown {key} sleep {hold} keyup {key}'",
		"게임은 'xdotool key'처럼 짧은 입력을 놓칠 수 있습니다. 'xdotool keydown {key} sleep {hold} keyup {key}'를 쓰세요")
	ProgramCaveat = phrase("the program's exit status is the only sign of delivery",
		"전달되었다는 근거는 프로그램의 종료 상태뿐입니다")
	ProgramFailedQuietly = problem2[string, error]("program_failed", "%s failed (%v); run it once by hand to see why",
		"%s 프로그램이 실패했습니다(%v). 직접 한 번 실행해 이유를 확인하세요")
	ProgramFailedSaying = problem3[string, error, string]("program_failed", "%s failed (%v) and said:\n%s",
		"%s 프로그램이 실패했습니다(%v). 출력:\n%s")
	CECUnconfigured = problem("program_failed",
		"cec-ctl says that its adapter is unconfigured; run 'cec-ctl --playback' once first",
		"cec-ctl의 어댑터가 설정되지 않았습니다. 먼저 'cec-ctl --playback'을 한 번 실행하세요")
	CECNotAcknowledged = problem("program_failed",
		"cec-ctl says that the press was not acknowledged; check that the device has CEC on, and its address: a "+
			"TV's is 0",
		"cec-ctl이 보낸 조작에 수신 확인이 없습니다. 기기의 CEC가 켜져 있는지, 주소가 맞는지 확인하세요. TV의 "+
			"주소는 0입니다")
)

func KodiRefused(method string, code int) Message {
	advice := LookInItsLog
	if method == "Input.ExecuteAction" {
		advice = CheckKeyNames
	}
	return problem("target_refused", "Kodi refused %s with error %d; %v",
		"Kodi가 %s 요청을 거부했습니다(오류 %d). %v", method, code, advice)
}

func XdotoolIgnoredKey() Message {
	return problem("no_such_key", "xdotool says that there is no such key, and ignored it; %v",
		"xdotool이 그런 키가 없다며 무시했습니다. %v", CheckKeyNames)
}
