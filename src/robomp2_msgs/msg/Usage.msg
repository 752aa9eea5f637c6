uint32 calls
uint32 prompt_tokens
uint32 reply_tokens
float64 seconds
