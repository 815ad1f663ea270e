package solution

import (
	"strings"
	"testing"
)

func TestWithoutModuleSyntax(t *testing.T) {
	for code, want := range map[string]string{
		`import fs from 'fs';`:                   `const fs = require('fs');`,
		`import * as fs from "fs"`:               `const fs = require("fs")`,
		"import {\n  a,\n  b as c } from 'm';":   `const { a, b : c } = require('m');`,
		`import fs, { readFileSync } from 'fs';`: `const fs = require('fs'), { readFileSync } = require('fs');`,
		`import 'm';`:                            `require('m');`,
		`export function solution(name) {}`:      `function solution(name) {}`,
	} {
		got := WithoutModuleSyntax(code)
		if strings.Join(strings.Fields(got), " ") != want || strings.Count(got, "\n") != strings.Count(code, "\n") {
			t.Errorf("%s: got %s", code, got)
		}
	}
}
