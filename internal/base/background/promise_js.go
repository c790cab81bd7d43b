package background

import (
	"errors"
	"syscall/js"
)

// Await blocks until p is settled. It must not be called from a js.Func, which would hold up the browser.
func Await(p js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	p.Call("then", resolve, reject)
	<-settled
	return value, err
}
