package page

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/api"
)

const janPlan = `{"format":1,"device":"arcade","text":"JAN","slots":3,"presses":23,"cost":23,"proved":true,` +
	`"steps":[{"button":"up","count":9},{"button":"left","count":1},{"button":"up","count":13}]}`

func TestAnswers(t *testing.T) {
	server := start(t, Handler(Options{}))
	for _, c := range []struct{ route, body, want string }{
		{"plan", `{"device":"arcade","text":"JAN"}`, janPlan + "\n"},
		{"plan", `{"text":"B","device_file":"format=1\nkind='wheel'\nalphabet='AB'"}`, `"presses":1`},
		{"replay", janPlan, `"frames":[{"held":["A","A","A"],"cursor":0,"up":"B","down":"Z"},{"button":"up","held":["B",`},
		{"replay", "\ufeff" + janPlan + "\r\n", `"effect":"turned","typed":"J"}`},
		{"replay", `{"format":1,"device":"arcade","text":"","steps":[]}`, `{"text":"","frames":[{"held":[],"cursor":0}]}`},
		{"replay", `{"device":"flipper-zero","steps":[{"button":"ok","count":1}]}`,
			`"swapped":true},{"button":"ok","held":["Q"],"cursor":0,"effect":"typed","key":"Q","typed":"Q"}`},
		{"play", `{"text":"B","steps":[{"button":"down","count":1}]}`,
			`"cost":1,"par":1,"finished":false,"lost_at":1,"better":"up"`},
		{"explain", `{"text":"abbaab"}`,
			`"nearest":{"way":"nearest first","applies":true,"best":false,"moves":5,"legs":[5]`},
		{"export", `{"text":"B","export":"adb"}`, `keyevent 19`},
		{"export", `{"device":"pokemon-red","text":"Ash","export":"home-assistant"}`,
			`"presses":16,"lacking":["b","select","start"]`},
		{"replay", `{"device":"kodi","steps":[{"button":"symbols","count":1}]}`, `"next_layer":"symbols"`},
		{"plan", `{"device":"netflix-tv","text":"Spider-Man","loose":true}`, `"text":"spider man","presses":41`},
		{"export", `{"device":"netflix-tv","text":"Élite","loose":true,"export":"adb"}`, `Enters \"elite\"`},
		{"device", `{"device":"netflix-tv"}`, `cannot be left`},
	} {
		got := ask(t, server, http.MethodPost, "/api/"+c.route, c.body)
		if got.status != http.StatusOK || !strings.Contains(got.body, c.want) || !json.Valid([]byte(got.body)) {
			t.Errorf("%s %.80s: %d %.400s; want %s", c.route, c.body, got.status, got.body, c.want)
		}
	}
}

func TestAPhoneIsGivenNoCommandLineAdvice(t *testing.T) {
	server := start(t, Handler(Options{}))
	for _, c := range []struct{ route, body, want string }{
		{"replay", `{"slots":1,"steps":[{"button":"up","count":999999}]}`, `MiB of screens)"`},
		{"device", `{"device":"nothing"}`, `"translated":"there is no such device; choose one from the list"`},
		{"device", `{"device":"netflix-tv"}`, `"translated_warnings":[`},
	} {
		phone := ask(t, server, http.MethodPost, "/api/"+c.route, c.body, "Joyspell-Voice", "phone").body
		other := ask(t, server, http.MethodPost, "/api/"+c.route, c.body).body
		if !strings.Contains(phone, c.want) || strings.Contains(other, c.want) {
			t.Errorf("%s %s: a phone gets %.300s, and others %.300s", c.route, c.body, phone, other)
		}
	}
}

func TestRefusals(t *testing.T) {
	server := start(t, Handler(Options{}))
	file := filepath.Join(t.TempDir(), "tv.toml")
	if err := os.WriteFile(file, []byte("format = 1\nkind = 'wheel'\nalphabet = 'AB'"), 0o644); err != nil {
		t.Fatal(err)
	}
	toRoku := func(letters, entityLength int) string {
		return fmt.Sprintf(`{"text":%q,"export":"home-assistant","integration":"roku","entity":"remote.%s"}`,
			strings.Repeat("N", letters), strings.Repeat("x", entityLength))
	}
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"plan", `{"device":"netflix-tv","text":"Élite"}`, 422, `"loose_text":"elite"`},
		{"export", `{"device":"netflix-tv","text":"Élite","export":"adb"}`, 422, `"loose_text":"elite"`},
		{"plan", `{"text":"J4N"}`, 422,
			`{"error":"character 2: \"4\" is not on the device; it has A-Z","position":2,"code":"not_on_device"`},
		{"plan", fmt.Sprintf(`{"device":%q,"text":"B"}`, file), 422, "no such device"},
		{"plan", `{"device":"../builtin/arcade","text":"B"}`, 422, "no such device"},
		{"plan", `{"text":"B","max_length":-1}`, 422, `"field":"max_length"`},
		{"device", `{"device_file":"format=1\nkind='weel'"}`, 422, `"line":2,"column":6`},
		{"explain", `{"device":"edgetx","text":"a"}`, 422, "arcade wheel"},
		{"play", `{"device":"retroarch","text":"a","start":"any"}`, 422, `"field":"start"`},
		{"export", `{"text":"B"}`, 422, `"field":"export"`},
		{"export", toRoku(5000, 20_000), 422, "entity: it is longer than the limit of 255"},
		{"export", toRoku(5000, 200), 422, "limit of 8 MiB"},
		{"replay", `{"slots":1,"steps":[{"button":"up","count":999999}]}`, 422, "too long to play"},
		{"replay", `{"slots":100000,"steps":[{"button":"up","count":999}]}`, 422, "too long to play"},
		{"plan", `{"txet":"JAN"}`, 400, `unknown field \"txet\"`},
		{"plan", `{"format":2,"more":1}`, 400, "newer joyspell"},
		{"plan", `{"text":7}`, 400, "text cannot be a JSON number"},
		{"plan", `{} {}`, 400, "more follows"},
		{"plan", `{"text":"` + strings.Repeat("A", maxBody) + `"}`, 413, "4 MiB"},
		{"send", `{}`, 404, "no such route"},
		{"devices", `{}`, 405, "use GET"},
	} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/api/"+c.route,
			strings.NewReader(c.body))
		request.Header.Set("Accept-Language", "ko-KR,ko;q=0.9")
		got := httptest.NewRecorder()
		server.Config.Handler.ServeHTTP(got, request)

		var problem api.Problem
		err := json.Unmarshal(got.Body.Bytes(), &problem)
		if err != nil || got.Code != c.status || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s %.80s: %d %.300s; want %d %s", c.route, c.body, got.Code, got.Body, c.status, c.want)
		}
		if problem.Code == "" || problem.Translated == "" || strings.Contains(problem.Error, "--") {
			t.Errorf("%s %.80s: %+v lacks a code or a translation, or names a flag", c.route, c.body, problem)
		}
	}
}
