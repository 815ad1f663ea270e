package source

// The languages whose solutions can be found.
var (
	C = &Language{
		Name:        "C",
		labels:      []string{"c"},
		sign:        `^#include\b|\(\s*(?:const\s+)?char\s*\*`,
		signatures:  []string{cSignature},
		declaration: cDeclaration,
		input:       cInput,
	}

	CPP = &Language{
		Name:        "C++",
		labels:      []string{"cpp", "cc", "cxx", "c++"},
		sign:        `\busing namespace\b|\bstd::|^#include\s*<(?:\w+|bits/.*)>|^int \w+\(string\b`,
		signatures:  []string{cSignature},
		declaration: cDeclaration,
		input:       cInput,
		readName:    `[] { std::string name; std::cin >> name; return name; }()`,
	}

	Java = &Language{
		Name:        "Java",
		labels:      []string{"java"},
		sign:        `\(\s*(?:final\s+)?String\b|^import java|\bSystem\.out\b`,
		signatures:  []string{methodSignature},
		declaration: methodDeclaration,
		input:       `\bSystem\.in\b`,
		readName:    `new java.util.Scanner(System.in).next()`,
		UsualClass:  "Solution",
	}

	Kotlin = &Language{
		Name:   "Kotlin",
		labels: []string{"kt", "kotlin"},
		sign:   `\bfun \S+\(`,
		signatures: []string{
			`\bfun\s+(?P<name>ID)\s*\(\s*(?P<parameter>ID)\s*:\s*String\??\s*\)\s*(?P<returns>:\s*\w+|=)?`,
		},
		declaration: `(?:ID\s+)*(?:fun|class|val|var)\s+(ID)`,
		input:       `\breadLine\s*\(|\breadln|\bSystem\.\s+[.)]`, // the skeleton has blanked out its quoted "in"
		readName:    `readLine()!!`,
		UsualClass:  "Solution",
	}

	CSharp = &Language{
		Name:        "C#",
		labels:      []string{"cs", "csharp", "c#"},
		sign:        `^using System|\b(?:public|static) \w+ \w+\(string\b`,
		signatures:  []string{methodSignature},
		declaration: methodDeclaration,
		input:       `\bConsole\.(?:Read\b|ReadLine|In\b|OpenStandardInput)`,
		readName:    `System.Console.ReadLine()`,
		UsualClass:  "Solution",
	}

	Go = &Language{
		Name:        "Go",
		labels:      []string{"go", "golang"},
		sign:        `^func \S+\((?:\w+ [\w\[]|\))`,
		signatures:  []string{`^func\s+(?P<name>ID)\s*\(\s*(?P<parameter>ID)\s+string\s*\)(?P<returns>[^{]*)\{`},
		declaration: `(?:func|var|const|type)\s+(ID)`,
		input:       `\bos\.Stdin\b|\bfmt\.Scan`,
		readName:    `func() (name string) { fmt.Scan(&name); return }()`,
	}

	Python = &Language{
		Name:   "Python",
		labels: []string{"py", "python", "python3", "py3"},
		sign:   `^\s*def \S+\(.*:\s*$|^\s*for .* in .*:\s*$|^from \S+ import |^print\(`,
		signatures: []string{
			`\bdef\s+(?P<name>ID)\s*\(\s*(?:(?:self|cls)\s*,\s*)?(?P<parameter>ID)[^,()]*(?:,[^,()=]*=[^,()]*)*,?\s*\)`,
			`^(?P<name>ID)\s*=\s*lambda\s+(?P<parameter>ID)\s*:`,
		},
		declaration: `(?:def|class)\s+(ID)|(ID)\s*=[^=]|(?:from\s+\S+\s+)?import\s+(.+)`,
		input:       `\binput\s*\(|\bstdin\b|\bopen\(0\b|\bfileinput\b`,
		readName:    `input()`,
		indented:    true,
	}

	JavaScript = &Language{
		Name:        "JavaScript",
		labels:      []string{"js", "mjs", "cjs", "jsx", "javascript", "node"},
		sign:        `\bfunction\b[^(\n]*\(|\b(?:const|let|var)\s+ID\s*=`,
		signatures:  jsSignatures,
		declaration: jsDeclaration,
		input:       jsInput,
		readName:    jsReadName,
	}

	TypeScript = &Language{
		Name:        "TypeScript",
		labels:      []string{"ts", "mts", "cts", "tsx", "typescript"},
		sign:        `\w\s*:\s*(?:string|number)\b`,
		signatures:  jsSignatures,
		declaration: jsDeclaration,
		input:       jsInput,
		readName:    jsReadName,
	}
)

// Patterns that C and C++ share.
const (
	cSignature = `(?P<returns>ID)\s+(?P<name>ID)\s*\(\s*(?:const\s+)?` +
		`(?:(?:std::)?string(?:_view)?\b|char\b[\s\w]*[*\[])(?:\s|&|const\b)*(?P<parameter>\w*)[^,()]*\)[^;{}()]*\{`
	cDeclaration = `(?:ID[\s*&]+)+(ID)\s*\([^;]*?\)\s*\{`
	cInput       = `\bcin\b|\bscanf(?:_s)?\s*\(|\bstdin\b|\bgetchar\s*\(|\bgets\s*\(`
)

// Patterns that Java and C# share.
const (
	methodSignature   = `(?P<returns>ID)\s+(?P<name>ID)\s*\(\s*(?:final\s+)?[Ss]tring\s+(?P<parameter>ID)\s*\)`
	methodDeclaration = `(?:ID\s+)*class\s+(ID)|(?:ID\s+)+(ID)\s*\([^;]*?\)\s*\{`
)

// Patterns that JavaScript and TypeScript share.
const (
	jsParameters  = `\(\s*(?P<parameter>ID)[^,()]*(?:,[^,()=]*=[^,()]*)*,?\s*\)`
	jsVariable    = `\b(?:const|let|var)\s+(?P<name>ID)\s*=\s*`
	jsDeclaration = `(?:export\s+)?(?:default\s+)?(?:function|class|const|let|var)\s+(ID)`
	jsReadName    = `require('fs').readFileSync(0, 'utf8').trim()`
	jsInput       = `\bprocess\.stdin\b|\breadFileSync\(\s*0\b`
)

var jsSignatures = []string{
	`\bfunction\s+(?P<name>ID)\s*` + jsParameters,
	jsVariable + `(?:function\s*\w*\s*)?` + jsParameters + `\s*(?::[^={]+)?(?:=>|\{)`,
	jsVariable + `(?P<parameter>ID)\s*=>`,
	`^[ \t]+(?:(?:public|static)\s+)*(?P<name>ID)\s*` + jsParameters + `\s*(?::[^={]+)?\{`, // a method
}
