/* The floor of the whole-process race: what starting and ending a C program costs. */
int main(void) { return 0; }
