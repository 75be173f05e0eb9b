enum { WHOLE_WORLD };
