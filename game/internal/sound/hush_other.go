//go:build !linux || android

package sound

// hushDriver has nothing to do: only ALSA prints to the terminal.
func hushDriver() {}
