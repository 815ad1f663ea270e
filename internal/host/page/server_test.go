package page

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func start(t *testing.T, h http.Handler) *httptest.Server {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server
}

type response struct {
	status int
	header http.Header
	body   string
}

// ask makes a request with headers given as name, value.
func ask(t *testing.T, server *httptest.Server, method, path, body string, headers ...string) response {
	t.Helper()
	req, err := http.NewRequestWithContext(t.Context(), method, server.URL+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host = req.Header.Get("Host")
	resp, err := server.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response{resp.StatusCode, resp.Header, string(data)}
}

func TestGuards(t *testing.T) {
	server := start(t, Handler(Options{Host: "den.test"}))
	for _, c := range []struct {
		path    string
		headers []string
		status  int
	}{
		{"/", nil, 200},
		{"/main.js", []string{"Host", "localhost:9"}, 200},
		{"/api/devices", []string{"Host", "[::1]:9"}, 200},
		{"/api/devices", []string{"Host", "den.test", "Origin", "http://den.test"}, 200},
		{"/", []string{"Sec-Fetch-Site", "cross-site"}, 200}, // a shared link
		{"/", []string{"Host", "other.test"}, 403},
		{"/", []string{"Host", "192.0.2.1"}, 403},
		{"/main.js", []string{"Origin", "http://other.test"}, 403},
		{"/api/devices", []string{"Host", "localhost.other.test"}, 403},
		{"/api/devices", []string{"Origin", "http://other.test"}, 403},
		{"/api/devices", []string{"Origin", "null"}, 403},
		{"/api/devices", []string{"Sec-Fetch-Site", "same-site"}, 403},
	} {
		got := ask(t, server, http.MethodGet, c.path, "", c.headers...)
		if got.status != c.status || !strings.Contains(got.header.Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%s %q: %d, %v; want %d", c.path, c.headers, got.status, got.header, c.status)
		}
	}
}

func TestAddedRoutesAndGuard(t *testing.T) {
	teapot := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) })
	server := start(t, Handler(Options{
		Routes: map[string]http.Handler{"/api/tea": Only(http.MethodGet, teapot), "/extra.js": teapot},
		Guard: func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("Authorization") == "" {
					w.WriteHeader(http.StatusUnauthorized)
					return
				}
				next.ServeHTTP(w, r)
			})
		},
	}))
	for _, c := range []struct {
		path          string
		without, with int // statuses, by authorization
	}{
		{"/", 200, 200},
		{"/extra.js", 418, 418},
		{"/api/tea", 401, 418},
		{"/%61pi/tea", 401, 418},
		{"/x/../api/tea", 401, 418},
		{"/api/devices", 401, 200},
		{"/api/none", 401, 404},
	} {
		without := ask(t, server, http.MethodGet, c.path, "").status
		with := ask(t, server, http.MethodGet, c.path, "", "Authorization", "yes").status
		if without != c.without || with != c.with {
			t.Errorf("%s: %d and %d; want %d and %d", c.path, without, with, c.without, c.with)
		}
	}
}

func TestLimitConnections(t *testing.T) {
	note := limitConnections(1)
	stillOpen := func() bool {
		conn, other := net.Pipe()
		defer other.Close()
		note(conn, http.StateNew)
		go func() { _, _ = io.Copy(io.Discard, other) }()
		_, err := conn.Write([]byte("x"))
		return err == nil
	}
	if !stillOpen() || stillOpen() {
		t.Error("the first connection should be kept, and the second closed")
	}
	note(nil, http.StateClosed)
	note(nil, http.StateClosed)
	if !stillOpen() {
		t.Error("a connection was closed although the others had gone")
	}
}
