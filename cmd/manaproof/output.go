package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync"
)

// checkedOutput remembers its first failed write, so that no command need check each line that it prints.
type checkedOutput struct {
	to io.Writer

	mu  sync.Mutex
	err error
}

func (o *checkedOutput) Write(p []byte) (int, error) {
	n, err := o.to.Write(p)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.err = cmp.Or(o.err, err)
	return n, err
}

// verdict is a command's error once its output is taken into account. Results that are cut off outrank what they say.
func (o *checkedOutput) verdict(err error) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		return err
	}
	cut := "the output is cut off: " + o.err.Error()
	if err == nil || errors.Is(err, errFailed) || errors.Is(err, o.err) {
		return errors.New(cut)
	}
	return fmt.Errorf("%s\n%s", err.Error(), cut) // unwrapped, so that it is no checkFailure
}
