// Webpage writes the screens of owari as one HTML file, which works offline. Run it in the
// project's folder, for it builds them from there:
//
//	go run ./cmd/webpage -o owari.html
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	name := flag.String("o", "owari.html", "the `file` to write")
	flag.Parse()
	if err := write(*name, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "webpage:", err)
		os.Exit(1)
	}
	fmt.Fprintln(os.Stderr, "webpage: wrote", *name)
}

func write(name string, arguments []string) error {
	if len(arguments) > 0 {
		return errors.New("it takes no arguments: name the file with -o")
	}
	page, err := build(context.Background())
	if err != nil {
		return err
	}
	return os.WriteFile(name, page, 0o666)
}
