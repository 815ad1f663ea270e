// Package page serves the page's files, and puts the routes of package api
// behind HTTP guards and limits. docs/page.md describes both.
//
// By itself it only plans and simulates: it opens no file, presses no button,
// runs no solution and keeps no log.
package page

import (
	"context"
	"embed"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/words"
)

// The page imports phrases.js, which is served from the catalogue. The type checker needs it as a file.
//go:generate go run ../../../tools/phrases phrases.js

//go:embed static
var static embed.FS

// Options say what a server has besides the page and its API.
type Options struct {
	// Host is a name to answer to, besides loopback and the listener's own address.
	Host string
	// Routes are more handlers, by http.ServeMux pattern. They take no worker and
	// have no time limit. The page imports /extra.js before it starts, so a
	// handler for that can add tabs.
	Routes map[string]http.Handler
	// Guard, if set, stands before everything under /api/.
	Guard func(http.Handler) http.Handler
}

// Serve serves until ctx ends. It sets the process's soft memory limit.
func Serve(ctx context.Context, l net.Listener, o Options) error {
	debug.SetMemoryLimit(softMemoryLimit)
	server := &http.Server{
		Handler:        Handler(o),
		ReadTimeout:    maxTime,
		WriteTimeout:   3 * maxTime,
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: maxHeader,
		ConnState:      limitConnections(maxConnections),
		ErrorLog:       log.New(io.Discard, "", 0),
	}
	stop := context.AfterFunc(ctx, func() { server.Close() })
	defer stop()
	err := server.Serve(l)
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// limitConnections closes each new connection while too many are open.
func limitConnections(most int32) func(net.Conn, http.ConnState) {
	var open atomic.Int32
	return func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			if open.Add(1) > most {
				conn.Close()
			}
		case http.StateClosed, http.StateHijacked:
			open.Add(-1)
		}
	}
}

// Handler returns the page and the API, behind their guards.
func Handler(o Options) http.Handler {
	limits := newLimiter()
	mux := http.NewServeMux()
	mux.Handle("/", Only(http.MethodGet, Files(Static())))
	mux.Handle("/phrases.js", Only(http.MethodGet, http.HandlerFunc(servePhrases)))

	var names []string
	for _, route := range api.Routes() {
		mux.Handle(apiPrefix+route.Name, Only(route.Method, limits.handle(route)))
		names = append(names, route.Name)
	}
	mux.HandleFunc(apiPrefix, func(w http.ResponseWriter, r *http.Request) {
		Refuse(w, r, http.StatusNotFound, words.NoSuchRoute.With(words.Or(names)))
	})
	for pattern, h := range o.Routes {
		mux.Handle(pattern, h)
	}
	return guard(o, mux)
}

const apiPrefix = "/api/"

// Only refuses every method but one, in JSON, which a ServeMux would not. GET includes HEAD.
func Only(method string, h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		headForGet := method == http.MethodGet && r.Method == http.MethodHead
		if r.Method != method && !headForGet {
			w.Header().Set("Allow", method)
			Refuse(w, r, http.StatusMethodNotAllowed, words.WrongMethod.With(method))
			return
		}
		h.ServeHTTP(w, r)
	})
}

// Static returns the page's files.
func Static() fs.FS {
	root, err := fs.Sub(static, "static")
	if err != nil {
		panic(err) // it is embedded
	}
	return root
}

const javaScript = "text/javascript; charset=utf-8"

func servePhrases(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", javaScript)
	_, _ = w.Write(words.PageModule()) // there is nobody left to tell
}

// Files serves the files of a page.
func Files(root fs.FS) http.Handler {
	server := http.FileServerFS(root)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			// Windows may say text/plain, which a module must not be.
			w.Header().Set("Content-Type", javaScript)
		}
		server.ServeHTTP(w, r)
	})
}
