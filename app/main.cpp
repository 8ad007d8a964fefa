#include "app/cli/CommandLine.h"

int main(int argc, char** argv) {
    return diorama::cli::runCommandLine(argc, argv);
}
