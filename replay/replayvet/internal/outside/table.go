package outside

import (
	"go/types"
	"regexp"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
)

// A kind is one way to reach outside the world.
type kind struct {
	// does says what such a call does.
	does string
	// The way out for a world with its own Step, and for a game that has a port.Env, if that differs.
	advice, portAdvice string
}

var (
	liveInput = &kind{"reads live input", "ask Step's input.Frame instead", "a port.Env does not record this, so use what it does record, or call this in Env.Live"}
	clock     = &kind{"reads the clock", "count ticks instead", ""}
	tickRate  = &kind{"reads the window's tick rate, which a viewer changes", "use a constant", ""}
	timer     = &kind{"waits for the clock", "count ticks instead", ""}
	random    = &kind{"uses global randomness", "keep a *rand.Rand in the world, seeded in Start", "use Env.Rand"}
	seeding   = &kind{"seeds global randomness", "delete it, and seed the world's own generator in Start", "delete it, as Env.Rand is seeded for each attempt"}
	hashing   = &kind{"has a random seed", "use package hash/fnv", ""}
	badSeed   = &kind{"to seed a generator", "use the seed that Start is given", "use Env.Rand, or take the seed from it"}
	goroutine = &kind{"starts a goroutine, whose timing varies", "do the work in the step, or before the game starts", ""}
	sound     = &kind{"uses sound, and every seek would repeat it", "note the event in the world, and play it in App.Sound", "call it in Env.Sound"}
	speaker   = &kind{"opens the sound device or a player", "do it before the game starts, or in App.Sound", "do it before the game starts, or in Env.Sound"}
	playing   = &kind{"depends on the timing of the sound device", "count ticks instead", "count ticks instead, or call it in Env.Sound"}
	window    = &kind{"changes the window or a device, and every seek would repeat it", "do it outside the simulation", "call it in Env.Live"}
	display   = &kind{"reads the state of the window", "put the value in the setup, or use it only to draw", "put the value in the setup, or use it only in Draw or Env.Live"}
	pixels    = &kind{"needs a GPU, but commands check replays without one", "keep the pixels in an image.Image", ""}
	file      = &kind{"uses the file system", "embed the data or put it in the setup, and save outside the simulation", "embed the data or put it in the setup, and save in Env.Live"}
	network   = &kind{"uses the network", "do it outside the simulation", "call it in Env.Live"}
	machine   = &kind{"depends on the machine or its environment", "put the value in the setup", ""}
	flags     = &kind{"reads the command line", "put the value in the setup", ""}
	process   = &kind{"acts on a process", "end the attempt with an Ending, or do it outside the simulation", "return an error from Update, or call it in Env.Live"}
)

const (
	ebiten = program.Engine
	oto    = "github.com/(ebitengine|hajimehoshi)/oto(/v.)?"
)

// A row gives the kind of the functions whose import paths and names match. A method's name is "Type.Method".
type row struct {
	path, name *regexp.Regexp
	kind       *kind
}

func match(path, name string, k *kind) row {
	return row{regexp.MustCompile("^(" + path + ")$"), regexp.MustCompile("^(" + name + ")$"), k}
}

// table stands in for the packages whose source is not read. The first row that matches counts, and a nil kind is harmless.
var table = []row{
	match(".*", `init|.*Error\..*|.*\.String`, nil),

	match(ebiten, `Vibrate\w*|UpdateStandardGamepadLayoutMappings`, window),
	match(ebiten, `\w*(Gamepad|Touch|CursorPosition|InputChars)\w*|Is(Key|MouseButton)Pressed|Is\w+LockOn|KeyName|Wheel|DroppedFiles`, liveInput),
	match(ebiten+"/(inpututil|exp/textinput)", `.*`, liveInput),
	match(program.Library+"/input/device", `Source\.(Poll|Pressed|Held|Typed|UsingPad|PadLost)`, liveInput),

	match("time", `Now|Since|Until`, clock),
	match("time", `Sleep|After|AfterFunc|Tick|NewTicker|NewTimer`, timer),
	match("context", `With(Timeout|Deadline)\w*`, timer),
	match(ebiten, `Tick|(Actual|Current)[TF]PS`, clock),
	match(ebiten, `(Max)?TPS`, tickRate),

	match("math/rand(/v2)?|golang.org/x/exp/rand", `New\w*`, nil),
	match("math/rand(/v2)?|golang.org/x/exp/rand", `Seed`, seeding),
	match("math/rand(/v2)?|golang.org/x/exp/rand|crypto/rand", `\w+`, random),
	match("hash/maphash", `MakeSeed|Hash\.Sum\w*`, hashing),
	match("uuid", `New\w*`, random),

	match("sync|golang.org/x/sync/errgroup", `\w*Group\.(Try)?Go`, goroutine),

	match(ebiten+"/audio", `Player\.(IsPlaying|Position|Current)|Context\.IsReady`, playing),
	match(ebiten+"/audio|"+oto, `NewContext|(Context\.)?NewPlayer\w*`, speaker),
	match(ebiten+"/audio", `Player\..*`, sound),
	match(oto, `.*`, sound),

	match(ebiten, `Set(Max)?TPS|MaxImageSize`, nil), // The kit takes a game's tick rate from these.
	match(ebiten, `Set\w+|\w+izeWindow|RestoreWindow|RequestAttention|RunGame\w*|RunOnMainThread`, window),
	match(ebiten, `Is[A-Z]\w+|Window\w+|ScreenSize\w*|\w*Monitors?|MonitorType\..*|DeviceScaleFactor|Cursor(Mode|Shape)|\w+ColorMode|FPSMode`, display),
	match(ebiten, `Image\.(At|RGBA64At|ReadPixels)`, pixels),
	match("syscall/js", `\w+|Value\.(Get|Set|Call|Invoke|New)`, machine),

	match("os", `Is\w+|Expand|NewSyscallError|SameFile|File\.(Name|Close)`, nil),
	match("os", `Exit|\w+Process|Process\..*|(Set|Unset|Clear)env`, process),
	match("os", `Get\w+|LookupEnv|Environ|ExpandEnv|Hostname|Executable|User\w+Dir|TempDir`, machine),
	match("os", `\w+|(File|Root)\..*`, file),
	match("io/ioutil", `ReadFile|WriteFile|ReadDir|Temp\w+`, file),
	match("path/filepath", `Abs|EvalSymlinks|Glob|Walk|WalkDir`, file),
	match(ebiten+"/ebitenutil", `OpenFile|NewImageFromFile`, file),
	match("database/sql|runtime/(pprof|trace)", `Open|(DB|Tx|Stmt)\..*|Start\w*|Stop\w*|WriteHeapProfile`, file),
	match("fmt", `Scan\w*`, machine),
	match("os/user", `.*`, machine),
	match("runtime", `NumCPU|NumGoroutine|GOMAXPROCS|ReadMemStats|SetFinalizer|AddCleanup`, machine),
	match("weak", `Pointer\.Value`, machine),
	match("time", `LoadLocation|Time\.Local`, machine),
	match("flag|github.com/spf13/pflag", `.*`, flags),
	match("os/(exec|signal)|syscall|plugin|golang.org/x/sys/.*|github.com/ebitengine/purego", `\w+|Cmd\..*`, process),

	match("net", `Dial.*|Listen.*|Lookup\w+|Resolve.*|Interface\w*|\w*[cC]onn\.(Read|Write)\w*|\w+Listener\.Accept\w*`, network),
	match("net/http", `Get|Head|Post\w*|ListenAndServe\w*|Serve|(Client|Server|Transport)\..*`, network),
	match("net/(rpc|smtp)|crypto/tls|golang.org/x/net/websocket", `Dial\w*|SendMail|(Client|Conn)\..*`, network),
	match(ebiten+"/ebitenutil", `NewImageFromURL`, network),
}

// kindOf returns what a function with no source does, or nil if it is harmless.
func kindOf(fn *types.Func) *kind {
	path, name := program.Name(fn)
	i := slices.IndexFunc(table, func(r row) bool { return r.path.MatchString(path) && r.name.MatchString(name) })
	if i < 0 {
		return nil
	}
	return table[i].kind
}
