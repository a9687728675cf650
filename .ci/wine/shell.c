// shell COMMAND [FILE]: runs a windowed program as Windows' cmd does, with its output sent to FILE.
// Windows starts such a program with no console. Wine lets it share its parent's, where it would
// print without having attached.
#include <windows.h>
#include <winternl.h>

int main(int count, char **arguments) {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE output = NULL;
  if (count > 2) output = CreateFileA(arguments[2], GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS, 0, NULL);
  SetStdHandle(STD_OUTPUT_HANDLE, output);
  SetStdHandle(STD_ERROR_HANDLE, NULL);
  // The console that a child is given. DETACHED_PROCESS would withhold FILE as well.
  NtCurrentTeb()->ProcessEnvironmentBlock->ProcessParameters->Reserved2[0] = NULL;

  STARTUPINFOA startup = {sizeof startup};
  PROCESS_INFORMATION child;
  if (!CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) return 1;
  return WaitForSingleObject(child.hProcess, INFINITE);
}
