// Site writes the page as a static site, with the Check tab. It needs npm.
//
//	go run ./tools/site [--open] FOLDER
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/pflag"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/host/page/site"
)

func main() {
	log.SetFlags(0)
	open := pflag.Bool("open", false, "then serve it on this computer, and open it in a browser")
	pflag.Parse()
	if pflag.NArg() != 1 {
		log.Fatal("usage: go run ./tools/site [--open] FOLDER")
	}
	folder := pflag.Arg(0)
	if err := site.Write(context.Background(), folder); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The site is in %s. To publish it, copy that folder to any web server.\n", folder)
	if *open {
		log.Fatal(serve(folder))
	}
}

func serve(folder string) error {
	// A browser keeps the user's code and devices by address, so the port is always the same.
	const address = "127.0.0.1:8643"
	l, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	url := "http://" + address + "/#check"
	fmt.Printf("Serving it at %s until Ctrl-C.\n", url)
	go func() {
		if browser.OpenURL(url) != nil {
			fmt.Println("Open that address in a browser.")
		}
	}()
	return http.Serve(l, page.Files(os.DirFS(folder)))
}
