//go:build !android

package sound

import "github.com/ebitengine/purego"

// silenceDriverErrors stops ALSA from printing its complaints about a machine with no
// sound card to the terminal.
func silenceDriverErrors() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler is variadic, which a Go callback cannot be. Any C function
	// that ignores its arguments and has no effect will do.
	if ignore, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
