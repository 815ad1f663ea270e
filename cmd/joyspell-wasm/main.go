//go:build js

// Joyspell-wasm is the core as it runs in the site's worker, in place of the server.
// Package site builds it, and site/core-worker.js is its other half.
package main

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"syscall/js"
	"time"

	"github.com/joyspell/joyspell/internal/api"
	"github.com/joyspell/joyspell/internal/check/paste"
	"github.com/joyspell/joyspell/internal/words"
)

// worker is what core-worker.js offers.
var worker = js.Global().Get("joyspellWorker")

func main() {
	for {
		request, _ := await(worker.Call("nextRequest")) // it never fails
		serve(request)
	}
}

func serve(request js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		_, _ = await(request.Get("ended")) // it never fails
		cancel()
	}()

	language := words.LanguageOf(request.Get("language").String())
	body := strings.NewReader(request.Get("body").String())
	var out strings.Builder
	if err := answer(ctx, request.Get("route").String(), language, body, &out); err != nil {
		worker.Call("reply", false, toJSON(api.ProblemOf(err, language)))
		return
	}
	worker.Call("reply", true, out.String())
}

func answer(ctx context.Context, name string, language words.Language, body io.Reader, out io.Writer) error {
	var names []string
	for _, route := range api.Routes() {
		if route.Name == name {
			request := api.Request{Language: language}
			if err := api.Decode(body, &request); err != nil {
				return err
			}
			return route.Answer(ctx, &request, out)
		}
		names = append(names, route.Name)
	}

	var request paste.Request
	switch err := api.Decode(body, &request); {
	case err != nil:
		return err
	case name == "inspect":
		return json.NewEncoder(out).Encode(paste.Inspect(request))
	case name == "check":
		return json.NewEncoder(out).Encode(paste.Check(ctx, build, request, progressReporter()))
	}
	return words.NoSuchRoute.With(words.Or(names))
}

// progressReporter passes on no more messages than a person can read.
func progressReporter() func(words.Message) {
	var last time.Time
	return func(message words.Message) {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			worker.Call("progress", toJSON(paste.Say(message)))
		}
	}
}

func toJSON[T any](value T) string {
	data, _ := json.Marshal(value) // these are plain structs, which always marshal
	return string(data)
}

// await waits for a promise.
func await(promise js.Value) (js.Value, error) {
	var err error
	settled := make(chan js.Value, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		settled <- js.Undefined()
		return nil
	})
	defer reject.Release()

	promise.Call("then", resolve, reject)
	value := <-settled
	return value, err
}
