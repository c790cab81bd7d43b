//go:build !linux || android

package sound

// silenceDriverErrors has nothing to do: only ALSA prints to the terminal.
func silenceDriverErrors() {}
