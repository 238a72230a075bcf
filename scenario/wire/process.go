package wire

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// grace is how long an adapter has to end by itself once its input or its output is closed.
const grace = 2 * time.Second

// process is one run of an adapter.
type process struct {
	cmd    *exec.Cmd
	stop   context.CancelFunc
	in     io.WriteCloser
	out    io.Closer
	reader Reader
	stderr tail
}

func startProcess(ctx context.Context, command string, timeout time.Duration) (*process, *Hello, error) {
	p := &process{}
	ctx, p.stop = context.WithCancel(ctx)
	p.cmd = shell(ctx, command)
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, grace
	in, errIn := p.cmd.StdinPipe()
	out, errOut := p.cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, p.cmd.Start()); err != nil {
		p.stop()
		return nil, nil, fmt.Errorf("the adapter can't be started: %w", err)
	}
	p.in, p.out, p.reader = in, out, NewReader(out)
	hello, err := within(p, timeout, p.greet)
	return p, hello, err
}

func (p *process) greet() (*Hello, error) {
	hello, err := Read[Hello](p.reader)
	switch {
	case err != nil:
		return nil, err
	case hello.Format != Format:
		return nil, fmt.Errorf("it speaks %q, and this program %q", hello.Format, Format)
	case hello.Engine == "":
		return nil, errors.New("its handshake names no engine")
	}
	return hello, nil
}

func (p *process) exchange(sc *Scenario) (*Reply, error) {
	// An adapter that writes without reading would block a long scenario, so the reply is read meanwhile.
	sent := make(chan error, 1)
	go func() { sent <- Write(p.in, sc) }()
	reply, err := Read[Reply](p.reader)
	if err != nil {
		return nil, err
	}
	if err := reply.Check(sc); err != nil {
		return nil, err
	}
	return reply, <-sent
}

// within talks to a process for a limited time. After an error the process has ended, and the error quotes its last words.
func within[M any](p *process, timeout time.Duration, talk func() (*M, error)) (*M, error) {
	timer := time.AfterFunc(timeout, func() {
		// A process that the adapter started may outlive it and hold the pipes.
		p.stop()
		_, _ = p.in.Close(), p.out.Close()
	})
	message, err := talk()
	switch {
	case !timer.Stop():
		p.kill()
		err = fmt.Errorf("it did not answer in %v", timeout)
	case errors.Is(err, io.EOF):
		p.close()
		err = fmt.Errorf("it ended without an answer (%v)", p.cmd.ProcessState)
	case err != nil:
		p.kill()
	default:
		return message, nil
	}
	if said := strings.TrimSpace(string(p.stderr)); said != "" {
		err = fmt.Errorf("%w\nIts last words on standard error:\n%s", err, strings.ToValidUTF8(said, ""))
	}
	return nil, fmt.Errorf("the adapter failed: %w", err)
}

func (p *process) kill() {
	p.stop()
	_ = p.cmd.Wait() // it was killed
}

func (p *process) close() {
	defer p.stop()
	defer time.AfterFunc(grace, p.stop).Stop()
	_, _ = p.in.Close(), p.cmd.Wait() // ProcessState says how it ended
}

// tail keeps the end of what is written to it.
type tail []byte

const tailSize = 2 << 10

func (t *tail) Write(b []byte) (int, error) {
	*t = append(*t, b[max(len(b)-tailSize, 0):]...)
	*t = (*t)[max(len(*t)-tailSize, 0):]
	return len(b), nil
}
