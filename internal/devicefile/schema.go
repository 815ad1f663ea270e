package devicefile

// file is a device file as written. A `kind` tag marks the fields that belong
// to one kind of device.
type file struct {
	Format            int64             `toml:"format"`
	Kind              string            `toml:"kind"`
	Description       string            `toml:"description"`
	KoreanDescription string            `toml:"description-ko"`
	Source            string            `toml:"source"`
	Standing          string            `toml:"standing"`
	MaxLength         *int64            `toml:"max-length"`
	Buttons           map[string]string `toml:"buttons"`
	Cost              map[string]int64  `toml:"cost"`
	Send              sendTable         `toml:"send"`

	Alphabet       any      `toml:"alphabet" kind:"wheel"` // a text, or a list of them
	Turn           string   `toml:"turn" kind:"wheel"`
	Cursor         string   `toml:"cursor" kind:"wheel"`
	End            string   `toml:"end" kind:"wheel"`
	Slots          *int64   `toml:"slots" kind:"wheel"`
	Blank          string   `toml:"blank" kind:"wheel"`
	BlankEndsText  bool     `toml:"blank-ends-text" kind:"wheel"`
	MaxBlanks      *int64   `toml:"max-blanks" kind:"wheel"`
	Confirm        []string `toml:"confirm" kind:"wheel"`
	ConfirmOnBlank string   `toml:"confirm-on-blank" kind:"wheel"`

	Edges  edgesTable   `toml:"edges" kind:"keyboard"`
	Wide   []string     `toml:"wide" kind:"keyboard"`
	Start  string       `toml:"start" kind:"keyboard"`
	Layers []layerTable `toml:"layer" kind:"keyboard"`
	Moves  []moveTable  `toml:"move" kind:"keyboard"`
	Empty  emptyTable   `toml:"empty" kind:"keyboard"`
	Full   fullTable    `toml:"full" kind:"keyboard"`

	StartWithText  string `toml:"start-with-text" kind:"keyboard"`
	RemembersLayer bool   `toml:"remembers-layer" kind:"keyboard"`
	Doubt          string `toml:"doubt" kind:"keyboard"`

	Compose      string   `toml:"compose" kind:"keyboard"`
	LayersCommit bool     `toml:"layers-commit" kind:"keyboard"`
	Marks        []string `toml:"marks" kind:"keyboard"`
	OneSlot      []string `toml:"one-slot" kind:"keyboard"`

	reading       reading
	reinterpreted bool       // see reinterpret
	warnings      []*mistake // see warn
}

type edgesTable struct {
	Horizontal string `toml:"horizontal"`
	Vertical   string `toml:"vertical"`
	Up         string `toml:"up"`
	Down       string `toml:"down"`
	Left       string `toml:"left"`
	Right      string `toml:"right"`
}

type layerTable struct {
	Name        string            `toml:"name"`
	Rows        []string          `toml:"rows"`
	Long        []string          `toml:"long"`
	RowsFrom    string            `toml:"rows-from"`
	Jobs        map[string]string `toml:"jobs"`
	AfterTyping string            `toml:"after-typing"`
	StayAfter   []string          `toml:"stay-after"`
	Land        map[string]string `toml:"land"`
}

type moveTable struct {
	Layer string `toml:"layer"`
	From  string `toml:"from"`
	Up    string `toml:"up"`
	Down  string `toml:"down"`
	Left  string `toml:"left"`
	Right string `toml:"right"`
}

type emptyTable struct {
	Swap   []string `toml:"swap"`
	Submit *bool    `toml:"submit"`
}

type fullTable struct {
	Typing string   `toml:"typing"`
	GoTo   string   `toml:"go-to"`
	After  []string `toml:"after"`
}

type sendTable struct {
	Delay       string            `toml:"delay"`
	Hold        string            `toml:"hold"`
	LongHold    string            `toml:"long-hold"`
	LeadIn      string            `toml:"lead-in"`
	AfterJump   string            `toml:"after-jump"`
	AfterButton map[string]string `toml:"after-button"`
	AfterKey    map[string]string `toml:"after-key"`
	Pad         map[string]string `toml:"pad"`
}
