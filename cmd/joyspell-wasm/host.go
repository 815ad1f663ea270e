//go:build js

package main

import (
	"context"
	"fmt"
	"syscall/js"
	"time"

	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

// A job is what a solution's worker is to do. site/process.js describes the fields.
type job struct {
	Language string        `json:"language"`
	Task     string        `json:"task"`
	File     string        `json:"file"`
	Code     string        `json:"code"`
	Driver   string        `json:"driver"`
	Function string        `json:"function"`
	IsModule bool          `json:"isModule"`
	Names    []string      `json:"names"`
	Mode     solution.Mode `json:"mode"`
	Input    string        `json:"input"`
	Most     int           `json:"most"`
}

// build is the browser's [solution.Host]. It takes Python and JavaScript.
func build(ctx context.Context, s source.Source) (solution.Build, error) {
	j := job{Language: s.Language.Name, Most: solution.MostOutput}
	if s.Language == source.Python {
		j.File, j.Code = solution.PythonFile, solution.PythonCode(s)
		j.Driver, j.Function = solution.PythonDriver, solution.PythonFunction(s)
	} else {
		j.File = "joyspell_user.js"
		j.Code, j.IsModule = solution.JavaScriptCode(s)
		j.Code = solution.WithoutModuleSyntax(j.Code)
	}
	b := solution.Build{Copy: solution.Copy{Source: s, File: j.File}, Driver: j.drive, Reloads: true, Program: j.runProgram}

	j.Task = "compile"
	o, err := j.run(ctx, time.Minute)
	if err == nil && o.Failed {
		err = &check.Failure{Verdict: check.NoBuild, Output: b.Copy.Rewrite(o.Stderr)}
	}
	return b, err
}

func (j job) drive(_ context.Context, names []string, mode solution.Mode) (solution.Process, error) {
	j.Task, j.Names, j.Mode = "function", names, mode
	return j.start()
}

func (j job) runProgram(ctx context.Context, input string, limit time.Duration) (solution.Outcome, error) {
	j.Task, j.Input = "program", input
	return j.run(ctx, limit)
}

// run waits for a job to end. The limit starts once the language has loaded.
func (j job) run(ctx context.Context, limit time.Duration) (solution.Outcome, error) {
	p, err := j.start()
	if err != nil {
		return solution.Outcome{}, err
	}
	ended := make(chan struct{})
	go func() {
		_, _ = await(p.value.Get("ended")) // it never fails
		close(ended)
	}()

	timedOut := false
	select {
	case <-ended:
	case <-ctx.Done():
	case <-time.After(limit):
		timedOut = true
	}
	o := p.Stop()
	o.TimedOut = timedOut && o.Failed
	return o, ctx.Err()
}

func (j job) start() (process, error) {
	value, err := await(worker.Call("start", toJSON(j)))
	if err != nil {
		return process{}, words.LanguageDidNotLoad.With(j.Language)
	}
	return process{value}, nil
}

// A process is a job that a worker is doing.
type process struct{ value js.Value }

func (p process) Poll() (answers []byte, ended bool, _ error) {
	return []byte(p.value.Call("takeAnswers").String()), p.value.Get("hasEnded").Bool(), nil
}

func (p process) Stop() solution.Outcome {
	end, _ := await(p.value.Call("stop")) // it never fails
	status := end.Get("status").Int()
	return solution.Outcome{
		Stdout:  end.Get("stdout").String(),
		Stderr:  p.value.Get("stderr").String(),
		Status:  fmt.Sprint("exit status ", status),
		Failed:  status != 0,
		Flooded: end.Get("flooded").Truthy(),
	}
}
