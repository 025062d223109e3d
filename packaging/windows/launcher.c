/* Runs Ringstar in the Python beside it. Built twice: Ringstar.exe has no console, and
   ringstar.com, which a command prompt prefers, has one. */

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

__declspec(dllimport) int Py_Main(int argc, wchar_t **argv);

/* Being frozen makes multiprocessing start this same program as its workers. */
static wchar_t start[] =
    L"import sys; sys.frozen = True; from ringstar.cli import main; sys.exit(main())";

int wmain(int argc, wchar_t **argv)
{
    wchar_t **words = calloc(argc + 3, sizeof *words);
    if (!words)
        return EXIT_FAILURE;
    words[0] = argv[0];
    words[1] = L"-c";
    words[2] = start;
    memcpy(words + 3, argv + 1, (argc - 1) * sizeof *words);
    return Py_Main(argc + 2, words);
}
